import { token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.label`
  display: flex;
  gap: 0.7em;
  padding: 0.42em 0;
  cursor: pointer;
  input {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    margin: 0.17em 0 0;
    font-size: inherit;
    accent-color: ${token('accent')};
    cursor: pointer;
  }
  > span {
    min-width: 0;
  }
  @media screen {
    input:checked + span {
      color: ${token('muted')};
      text-decoration: line-through;
    }
  }
  @media (pointer: coarse) {
    padding: 0.6em 0;
  }
  @media print {
    gap: 0.5em;
    padding: 0.1em 0;
    break-inside: avoid;
    input {
      width: 0.8em;
      height: 0.8em;
      margin-top: 0.3em;
    }
  }
`;

interface TickRowProps {
  isTicked: boolean;
  onToggle: () => void;
  children: ReactNode;
}

export function TickRow({ isTicked, onToggle, children }: TickRowProps): ReactElement {
  return (
    <Row>
      <input type="checkbox" checked={isTicked} onChange={onToggle} />
      <span>{children}</span>
    </Row>
  );
}
