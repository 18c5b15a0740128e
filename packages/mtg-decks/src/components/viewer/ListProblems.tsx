import { token } from '@site/primitives';
import type { Problem } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { PlainList } from '../controls';

const MAX_LISTED = 8;

const Problems = styled(PlainList)`
  margin-bottom: 12px;
  padding: 8px 12px;
  border-left: 3px solid ${token('danger')};
  background: ${token('tint')};
  overflow-wrap: anywhere;
`;

interface ListProblemsProps {
  problems: Problem[];
  /** Names that no card has. */
  unknown: string[];
}

export function ListProblems({ problems, unknown }: ListProblemsProps): ReactElement | null {
  const messages = [
    ...problems.map(({ line, message }) => `Line ${line}: ${message}`),
    ...[...new Set(unknown)].map((name) => `No card was found for “${name}”.`),
  ];
  if (messages.length === 0) return null;
  const items = messages.map((message, index) => <li key={index}>{message}</li>);
  return (
    <Problems aria-label="Problems with this list">
      {items.slice(0, MAX_LISTED)}
      {items.length > MAX_LISTED && (
        <li>
          <details>
            <summary>{items.length - MAX_LISTED} more</summary>
            <PlainList>{items.slice(MAX_LISTED)}</PlainList>
          </details>
        </li>
      )}
    </Problems>
  );
}
