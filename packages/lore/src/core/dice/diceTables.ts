import { plainText } from '../plainText';
import type { TableNode } from '../tree';
import { FORMULA, parseFormula } from './formula';
import type { TableResult } from './types';

type Range = TableResult['ranges'][number];

const DIE_IN_HEAD = new RegExp(String.raw`(?<![\p{L}\p{N}])${FORMULA}`, 'iu');
const ASKS_FOR_A_ROLL = /^((die |dice )?roll|die)$/i;
/** By the lowest and highest numbers of a table that names no die. */
const USUAL_SPANS: Record<string, string> = {
  ...Object.fromEntries([4, 6, 8, 10, 12, 20, 100].map((sides) => [`1 ${sides}`, `d${sides}`])),
  '2 12': '2d6',
  '3 18': '3d6',
  '11 66': 'd66',
};
/** Stands for "and above", as JSON has no infinity. */
const BEYOND = 1e9;

/** `zero` is what "0" and "00" stand for: the highest face of a d10 or a d100. */
function readRange(text: string, zero: number): Range | undefined {
  const [, prefix = '', first, last, suffix = ''] =
    /^([<>]=?|[≤≥]|up to)? ?(\d+)(?: ?(?:[-–—−‑]+|to|\.\.) ?(\d+))? ?(\+|[-–−]|(?:or|and) \w+)?[.):%]?$/i.exec(
      text,
    ) ?? [];
  if (!first) return undefined;
  const low = Number(first);
  if (last) return [low, Number(last) || zero];
  if (/^(<|≤|up)/i.test(prefix) || /[-–−]|less|lower|under|below|fewer/i.test(suffix))
    return [-BEYOND, prefix === '<' ? low - 1 : low];
  if (prefix || suffix) return [prefix === '>' ? low + 1 : low, BEYOND];
  return [low || zero, low || zero];
}

/** "3", "1–3", "96–00", "11+", "2 or less", or several with commas between. */
function readRanges(text: string, zero: number): Range[] {
  const ranges = text.split(/[,/]| or (?=\d)/).map((part) => readRange(part.trim(), zero));
  if (!ranges.every((range) => range !== undefined)) return [];
  // A table that counts from 00 to 99.
  return ranges.flatMap((range): Range[] => (range[0] === 0 && zero ? [range, [zero, zero]] : [range]));
}

function resultsOf({ head, rows }: TableNode, zero: number): TableResult[] {
  const heads = head.map(plainText);
  // A long table is often set in two halves, side by side.
  const columns = heads.flatMap((text, column) => (text === heads[0] ? column : []));
  return columns
    .flatMap((column, index) =>
      rows.map((cells, row) => ({
        row,
        column,
        end: columns[index + 1] ?? head.length,
        ranges: readRanges(plainText(cells[column] ?? []), zero),
      })),
    )
    .filter(({ ranges }) => ranges.length > 0);
}

function impliedDie(table: TableNode): string | undefined {
  const ends = resultsOf(table, 100).flatMap(({ ranges }) => ranges.flat());
  const sorted = ends.toSorted((a, b) => a - b);
  return USUAL_SPANS[`${sorted[0]} ${sorted.at(-1)}`];
}

/** The die at the head of a table's first column, and where each total leads, if its rows are numbered. */
export function readDiceTable(table: TableNode): { formula: string; results: TableResult[] } | undefined {
  const head = plainText(table.head[0] ?? []).trim();
  const formula = DIE_IN_HEAD.exec(head)?.[0] ?? (ASKS_FOR_A_ROLL.test(head) ? impliedDie(table) : undefined);
  if (!formula || !parseFormula(formula)) return undefined;
  const zero = /^1?d10$/i.test(formula) ? 10 : /^1?d(100|00|%)$/i.test(formula) ? 100 : 0;
  const results = resultsOf(table, zero);
  return results.length >= Math.max(table.rows.length / 2, 1) ? { formula, results } : undefined;
}
