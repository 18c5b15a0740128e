import { Button, token, useStore } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { rollLog } from './rollLog';

const Log = styled.div`
  flex: 0 1 auto;
  min-height: 4em;
  max-height: 13em;
  overflow-y: auto;
  overscroll-behavior: contain;
  border-bottom: 2px solid ${token('line')};
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 12px;
    padding: 5px 4px 5px 0;
    border-bottom: 1px solid ${token('line')};
  }
  small {
    grid-column: 1 / -1;
    color: ${token('muted')};
  }
`;

export function LoggedRolls(): ReactElement {
  const log = useStore(rollLog);
  return (
    <Log role="group" aria-label="Latest rolls" tabIndex={0}>
      <ol>
        {log.map(({ title, score, working, notes }, index) => (
          <li key={index}>
            <span>{title}</span> <b>{score}</b>{' '}
            <small>{[...(working === score ? [] : [working]), ...notes].join(' · ')}</small>
          </li>
        ))}
      </ol>
      <Button data-variant="quiet" aria-disabled={log.length === 0} onClick={() => rollLog.set([])}>
        Clear the log
      </Button>
    </Log>
  );
}
