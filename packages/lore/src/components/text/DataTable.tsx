import { PHONE, token } from '@site/primitives';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { TableResult } from '../../core/dice/types';
import { plainText } from '../../core/plainText';
import type { Inline, TableNode } from '../../core/tree';
import { RollButton } from '../dice/RollButton';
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
    vertical-align: baseline;
    ${PHONE} {
      padding-inline: 0.4em;
    }
  }
  /* Six abilities, each with a bonus to roll, fit on a phone. */
  [data-kind='statblock'] & :is(th, td) {
    padding-inline: 0.15em;
  }
  thead tr {
    border-bottom: 2px solid ${token('accent')};
  }
  th {
    font-weight: 600;
  }
  [data-die] {
    width: 1%;
    white-space: nowrap;
  }
  @media screen {
    [data-rolled] {
      background: color-mix(in srgb, ${token('accent')} 14%, ${token('paper')});
    }
    [data-rolled='number'] {
      background: ${token('accent')};
      color: ${token('on-accent')};
      font-weight: 600;
    }
  }
`;

/** Obsidian's Dice Roller heads a table with "dice: 1d4". */
const headOf = (run: Inline[]): string => plainText(run).replace(/^dice:\s*/i, '');

export function DataTable({ node }: { node: TableNode }): ReactElement {
  const { align, head, rows, dice } = node;
  const [rolled, mark] = useState<TableResult>();

  /** The head has no `row`. */
  const cells = (runs: Inline[][], row?: number): ReactElement[] =>
    runs.map((run, column) => {
      const isHead = row === undefined;
      const isDie = isHead && dice?.results.some((result) => result.column === column);
      const isNumber = dice?.results.some((result) => result.row === row && result.column === column);
      const isRolled = rolled && rolled.row === row && rolled.column <= column && column < rolled.end;
      const Cell = isHead && run.length > 0 ? 'th' : 'td';
      return (
        <Cell
          key={column}
          style={{ textAlign: align[column] }}
          data-die={(isHead ? isDie && headOf(run) === dice?.formula : isNumber) || undefined}
          data-rolled={isRolled ? (rolled.column === column ? 'number' : 'words') : undefined}
        >
          {dice && isDie ? (
            <RollButton text={headOf(run)} roll={{ formula: dice.formula }} table={{ node, mark }} />
          ) : (
            <InlineText run={run} />
          )}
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
            <tr>{cells(head)}</tr>
          </thead>
        )}
        <tbody>
          {rows.map((row, index) => (
            <tr key={index} aria-current={rolled?.row === index || undefined}>
              {cells(row, index)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
