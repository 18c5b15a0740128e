// Markdown that Obsidian forgives, or that leaves no doubt of what was meant.
import { marksOf, replaceOutsideCode } from '@site/primitives/markdown';

const HEAD_AND_RULE = /^(?=.*\|)(.*)\n(?=([ \t>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)? *)$)/gm;
const LOOSE_BOLD = /(?<=^|[\s(])\*\*(?=[\p{L}\p{N}])([^*\n]*[^*\s])( +)\*\*(?!\*)/gmu;

function cellsOf(row: string): string[] {
  return row
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\|\[\[[^\]]*)\|/);
}

/** Gives a table's head as many cells as the rule under it. */
function widenHead([whole, head = '', rule = '']: RegExpExecArray): string {
  const marks = marksOf(head);
  const cells = cellsOf(head.slice(marks.length));
  const missing = cellsOf(rule.slice(marksOf(rule).length)).length - cells.length;
  return missing > 0 ? `${marks}|${cells.join('|')} |${' |'.repeat(missing)}\n` : whole;
}

/** Keeps each line where it is. */
export function mendSlips(source: string): string {
  const text = replaceOutsideCode(source, HEAD_AND_RULE, widenHead);
  return replaceOutsideCode(text, LOOSE_BOLD, ([, words, spaces]) => `**${words}**${spaces}`);
}
