import { Button, Icon, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

interface MapToolbarProps {
  onZoom: (factor: number) => void;
  onShowAll: () => void;
}

const ZOOM_FACTOR = 1.5;

const Bar = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  margin-bottom: 10px;

  p {
    flex: 1;
    margin: 0;
    color: ${token('muted')};
  }
  button {
    padding-inline: 0.75em;
  }
  @media print {
    display: none;
  }
`;

export function MapToolbar({ onZoom, onShowAll }: MapToolbarProps): ReactElement {
  return (
    <Bar data-needs-script>
      <p>Choose a pin to read its story.</p>
      <Button aria-label="Zoom in" onClick={() => onZoom(ZOOM_FACTOR)}>
        <Icon path="M5 12h14M12 5v14" />
      </Button>
      <Button aria-label="Zoom out" onClick={() => onZoom(1 / ZOOM_FACTOR)}>
        <Icon path="M5 12h14" />
      </Button>
      <Button aria-label="Whole map" title="Whole map" onClick={onShowAll}>
        <Icon path="M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5" />
      </Button>
    </Bar>
  );
}
