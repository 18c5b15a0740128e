import { css } from 'styled-components';
import { token } from '../tokens';

/** A card of paper that lies on the page. */
export const paperLook = css`
  border-radius: ${token('radius')};
  background: ${token('paper')};
  box-shadow: ${token('shadow')};
`;

/** The label of a field, a fact or a group. */
export const smallCapitals = css`
  color: ${token('muted')};
  font: 600 0.75rem/1.4 ${token('font-body')};
  letter-spacing: 0.08em;
  text-transform: uppercase;
`;
