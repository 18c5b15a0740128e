import { plainText } from '../plainText';
import type { TableNode } from '../tree';
import type { TableResult } from './types';

/** The part of a table that a total leads to, and what it says: a line for each cell. */
export function resultFor(table: TableNode, total: number): { result?: TableResult; lines: string[] } {
  const result = table.dice?.results.find(({ ranges }) =>
    ranges.some(([lowest, highest]) => lowest <= total && total <= highest),
  );
  if (!result) return { lines: ['The table has no row for this.'] };
  const { row, column, end } = result;
  const heads = table.head.slice(column + 1, end).map(plainText);
  const lines = (table.rows[row] ?? []).slice(column + 1, end).flatMap((cell, index) => {
    const [head, text] = [heads[index], plainText(cell)];
    if (!text) return [];
    return heads.length > 1 && head ? `${head.replace(/(?<![?:])$/, ':')} ${text}` : text;
  });
  return { result, lines };
}
