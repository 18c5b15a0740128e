import { PHONE, WIDE } from '@site/primitives';
import { css } from 'styled-components';

/** A page of cards: two across on a phone, three on a tablet, and `--columns` in a wide window. */
export const cardColumns = css`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: clamp(10px, 1.2vw, 18px);
  ${PHONE} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  ${WIDE} {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
`;
