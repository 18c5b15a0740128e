import { token } from '@site/primitives';
import { styled } from 'styled-components';
import { rootLook } from '../controls';

/** The paper under a deck that is not in a dialog. */
export const Sheet = styled.div`
  ${rootLook}
  width: 100%;
  padding: 8px clamp(10px, 2vw, 20px) 16px;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  text-align: left;
`;
