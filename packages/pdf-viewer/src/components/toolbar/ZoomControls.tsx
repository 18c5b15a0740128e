import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { readZoom, stepScale, ZOOM_STEPS, type FitRule } from '../../core/zoom';
import { SLIM_BAR, TINY } from '../breakpoints';
import { useObserved } from '../hooks/useObserved';
import { useReader } from '../ReaderContext';
import { IconButton, plainButton } from './controls';

const RULE_NAMES: Record<FitRule, string> = {
  auto: 'Automatic',
  'page-fit': 'Page fit',
  'page-width': 'Page width',
};

const Select = styled.select`
  ${plainButton}
  height: var(--control-size);
  padding: 0 4px 0 8px;
  font-variant-numeric: lining-nums;
  text-align: center;
  ${TINY} {
    display: none;
  }
  ${SLIM_BAR} {
    display: none;
  }
  /* A phone on its side has one bar of large buttons, which would leave no room for the title. */
  @media (pointer: coarse) {
    @container pdf-viewer (760px <= width < 940px) {
      display: none;
    }
  }
`;

export function ZoomControls(): ReactElement {
  const { book } = useReader();
  const { zoom = 'auto', scale = 1 } = useObserved(book?.layout);
  const scales =
    typeof zoom === 'number' ? [...new Set([...ZOOM_STEPS, scale])].sort((a, b) => a - b) : ZOOM_STEPS;
  const canStep = (direction: 1 | -1): boolean => !!book && stepScale(scale, direction) !== scale;

  return (
    <>
      <IconButton
        icon="minus"
        label="Zoom out"
        disabled={!canStep(-1)}
        onClick={() => book?.stage.stepZoom(-1)}
      />
      <Select
        aria-label="Zoom"
        disabled={!book}
        value={typeof zoom === 'number' ? scale : zoom}
        onChange={({ target }) => book?.stage.setZoom(readZoom(target.value) ?? Number(target.value))}
      >
        {Object.entries(RULE_NAMES).map(([rule, name]) => (
          <option key={rule} value={rule}>
            {name}
          </option>
        ))}
        {scales.map((step) => (
          <option key={step} value={step}>{`${Math.round(step * 100)}%`}</option>
        ))}
      </Select>
      <IconButton
        icon="plus"
        label="Zoom in"
        disabled={!canStep(1)}
        onClick={() => book?.stage.stepZoom(1)}
      />
    </>
  );
}
