import { Button, Icon, token, type LinkComponent } from '@site/primitives';
import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { LinkedPin } from '../../core/map/types';

interface PinCardProps {
  pin: LinkedPin;
  side: 'top' | 'bottom';
  summaryId: string;
  linkComponent: LinkComponent;
  onClose: () => void;
}

/** How far the card stretches from the frame's left edge, in pixels, with room for a pin beside it. */
export const CARD_REACH = 380;

/** The card slides along this, to stay on screen while any of the map is. */
const Rail = styled.div`
  position: absolute;
  inset: 8px;
  display: flex;
  flex-direction: column;
  pointer-events: none;

  &[data-side='bottom'] {
    justify-content: end;
  }
`;

const Card = styled.div`
  position: sticky;
  top: calc(var(--site-sticky-top, 0px) + 8px);
  bottom: 8px;
  pointer-events: auto;
  box-sizing: border-box;
  width: min(${CARD_REACH - 30}px, 100%);
  padding: 10px 14px 12px;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  color: ${token('ink')};
  box-shadow: 0 4px 18px rgb(38 33 28 / 0.35);

  a {
    display: inline-block;
    margin-right: 36px;
    color: ${token('accent')};
    font: 600 1.3em/1.5 ${token('font-display')};
    overflow-wrap: anywhere;
  }
  p {
    display: -webkit-box;
    margin: 4px 0 0;
    overflow: hidden;
    line-height: 1.45;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }
  button {
    position: absolute;
    top: 2px;
    right: 2px;
    padding: 0 0.7em;
  }
  @media print {
    display: none;
  }
`;

/** A place's summary, in a corner of the map. It stays until it is closed or another takes its place. */
export function PinCard({ pin, side, summaryId, linkComponent: Link, onClose }: PinCardProps): ReactElement {
  // Hovering opens the card while focus is anywhere at all.
  useEffect(() => {
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') onClose();
    };
    document.addEventListener('keydown', closeOnEscape);
    return () => document.removeEventListener('keydown', closeOnEscape);
  }, [onClose]);

  return (
    <Rail data-side={side}>
      <Card data-pin-card>
        <Link href={pin.href} aria-label={`Read about ${pin.label}`}>
          {pin.label}
        </Link>
        <p id={summaryId}>{pin.summary}</p>
        <Button data-variant="quiet" aria-label="Close summary" onClick={onClose}>
          <Icon path="M6 6l12 12M18 6 6 18" />
        </Button>
      </Card>
    </Rail>
  );
}
