import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { plainText } from '../../core/plainText';
import type { Inline, TableNode } from '../../core/tree';
import { InlineText } from './InlineText';

const Scroller = styled.div`
  margin: 1.4em 0;
  overflow-x: auto;
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    line-height: 1.4;
  }
  th,
  td {
    padding: 0.45em 0.7em;
    border-bottom: 1px solid ${token('line')};
    vertical-align: top;
  }
  thead tr {
    border-bottom: 2px solid ${token('accent')};
  }
  th {
    font-weight: 600;
  }
`;

export function DataTable({ node: { align, head, rows } }: { node: TableNode }): ReactElement {
  const cells = (runs: Inline[][], isHead: boolean): ReactElement[] =>
    runs.map((run, column) => {
      const Cell = isHead && run.length > 0 ? 'th' : 'td';
      return (
        <Cell key={column} style={{ textAlign: align[column] }}>
          <InlineText run={run} />
        </Cell>
      );
    });

  return (
    // Focusable, so that a table wider than a phone can be scrolled by keyboard.
    <Scroller
      tabIndex={0}
      role="group"
      aria-label={`Table: ${head.map(plainText).filter(Boolean).join(', ')}`}
    >
      <table>
        {head.some((run) => run.length > 0) && (
          <thead>
            <tr>{cells(head, true)}</tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>{cells(row, false)}</tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
