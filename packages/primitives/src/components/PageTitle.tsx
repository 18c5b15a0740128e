import { styled } from 'styled-components';
import { token } from '../tokens';

export const PageTitle = styled.h1`
  margin: 0 0 0.5em;
  color: ${token('ink')};
  font: 600 clamp(1.9rem, 1.4rem + 2vw, 2.9rem) / 1.1 ${token('font-display')};
  letter-spacing: -0.015em;
  overflow-wrap: break-word;
  text-wrap: balance;
`;
