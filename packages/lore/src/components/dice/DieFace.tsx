import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { FATE } from '../../core/dice/formula';
import type { Face } from '../../core/dice/types';

const SQUARE = 'M11 6h26a5 5 0 0 1 5 5v26a5 5 0 0 1-5 5H11a5 5 0 0 1-5-5V11a5 5 0 0 1 5-5z';
const KITE = 'M24 3 45 21v8L24 45 3 29v-8z';
/** By the number of sides, on a 48 × 48 grid. */
const OUTLINES: Record<number, string> = {
  [FATE]: SQUARE,
  4: 'M24 3 45 39H3z',
  6: SQUARE,
  8: 'M24 3 45 24 24 45 3 24z',
  10: KITE,
  12: 'M24 4 44 18.5 36.5 42h-25L4 18.5z',
  20: 'M24 3 42.5 13.5v21L24 45 5.5 34.5v-21z',
  100: KITE,
};
const ROUND = 'M24 4a20 20 0 1 0 .01 0z';

const tumble = keyframes`
  from {
    opacity: 0;
    transform: translateY(-30%) rotate(-140deg) scale(0.6);
  }
`;

const Drawing = styled.svg`
  width: var(--die-size);
  height: var(--die-size);
  flex: none;
  path {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 4;
    stroke-linejoin: round;
  }
  text {
    fill: ${token('on-accent')};
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  &[data-idle='true'] path {
    fill: none;
    stroke-width: 1.5;
  }
  &[data-idle='true'] text {
    fill: ${token('muted')};
    font-weight: 400;
  }
  @media (prefers-reduced-motion: no-preference) {
    animation: ${tumble} 280ms ease-out;
  }
`;

/** A die in the shape that its sides give it. One that adds nothing is only an outline. */
export function DieFace({ face, colour = token('accent') }: { face: Face; colour?: string }): ReactElement {
  const { sides, value, isIdle, isSubtracted } = face;
  const shown = sides === FATE ? ['−', '0', '+'][value + 1] : `${isSubtracted ? '−' : ''}${value}`;
  return (
    <Drawing viewBox="0 0 48 48" data-idle={isIdle} style={{ color: colour }}>
      <path d={OUTLINES[sides] ?? ROUND} />
      <text x={24} y={sides === 4 ? 27 : 24} fontSize={(shown?.length ?? 0) > 2 ? 16 : 21}>
        {shown}
      </text>
    </Drawing>
  );
}
