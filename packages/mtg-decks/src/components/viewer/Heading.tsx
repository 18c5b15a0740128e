import { token } from '@site/primitives';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';

export const HeadingLevel = createContext<2 | 3 | 4 | 5 | 6>(3);

const Ruled = styled.h3`
  margin: 0 0 6px;
  padding-bottom: 4px;
  border-bottom: 1px solid ${token('line')};
  color: inherit;
  font: 600 1.1em/1.3 ${token('font-display')};
  overflow-wrap: anywhere;
  break-after: avoid;
  small {
    color: ${token('muted')};
    font: 400 0.9em ${token('font-body')};
  }
`;

/** A heading at the level that the host asked for. */
export function Heading({ children }: { children: ReactNode }): ReactElement {
  return <Ruled as={`h${useContext(HeadingLevel)}`}>{children}</Ruled>;
}
