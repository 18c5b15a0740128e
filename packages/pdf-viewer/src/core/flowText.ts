/** A run of text as pdf.js extracts it. */
export interface TextRun {
  str: string;
  hasEOL: boolean;
}

/** A page's text as prose, and for each of its code units the position in the runs laid end to end. */
export interface FlowedText {
  text: string;
  origins: number[];
}

/** Stands between letter-spaced letters, where a word may or may not end. */
export const LETTER_GAP = '\u200b';

/** Stands for a hyphen at the end of a line, which may or may not belong to its word. */
export const LINE_HYPHEN = '\u2027';

const BROKEN_WORD = /[\p{L}\p{N}][-\u00ad\u2010\u2011]( ?)[\p{L}\p{N}]$/u;
const DOT_LEADER = / ?(?:\. ?){5,}/g;
/** pdf.js reads letter-spaced capitals as `C H A P T E R`, but for the odd kerned pair. */
const LETTER_SPACED = /^(?=(?:.* )?(?:\S ){3})(?:\p{Lu}{1,2} ){3,}\p{Lu}{1,2}$/u;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー、。]{2}$/u;

/** Flowed text, or part of it, as it is shown. */
export function asProse(text: string): string {
  return text.replaceAll(LETTER_GAP, '').replaceAll(LINE_HYPHEN, '-');
}

/** Pages as prose. A broken word is mended if they also have it whole, and otherwise keeps its hyphen. */
export function pagesAsProse(texts: string[]): string[] {
  const words = new Set(texts.flatMap((text) => text.toLowerCase().match(/\p{L}+/gu) ?? []));
  const brokenWord = new RegExp(`(?<!\\p{L})(\\p{L}+)${LINE_HYPHEN}(\\p{L}+)`, 'gu');
  const mend = (broken: string, start: string, end: string): string =>
    words.has((start + end).toLowerCase()) ? start + end : broken;
  return texts.map((text) => asProse(text.replace(brokenWord, mend)).trim());
}

function withoutLeaders({ text, origins }: FlowedText): FlowedText {
  const dropped = new Set<number>();
  for (const { index, 0: leader } of text.matchAll(DOT_LEADER)) {
    for (let offset = 1; offset < leader.length; offset++) dropped.add(index + offset);
  }
  return { text: text.replace(DOT_LEADER, ' '), origins: origins.filter((_, index) => !dropped.has(index)) };
}

/** Joins lines with spaces, marks words that are broken or letter-spaced, and drops rows of dots. */
export function flowText(runs: readonly TextRun[]): FlowedText {
  const units: string[] = [];
  const origins: number[] = [];
  let position = 0;
  let isNewLine = false;

  function append(unit: string): void {
    if (unit === ' ' && (units.at(-1) ?? ' ') === ' ') return;
    units.push(unit);
    origins.push(position);
  }

  function joinLine(nextUnit: string): void {
    const broken = BROKEN_WORD.exec(units.slice(-3).join('') + nextUnit);
    if (broken) {
      if (broken[1]) origins.pop();
      units.splice(origins.length - 1, 2, LINE_HYPHEN);
    } else if (!UNSPACED_SCRIPT.test(`${units.at(-1)}${nextUnit}`)) {
      append(' ');
    }
  }

  for (const { str, hasEOL } of runs) {
    const run = LETTER_SPACED.test(str) ? str.replaceAll(' ', LETTER_GAP) : str;
    for (const unit of run.split('')) {
      if (isNewLine) joinLine(unit);
      isNewLine = false;
      append(/[\s\0]/.test(unit) ? ' ' : unit);
      position += 1;
    }
    isNewLine ||= hasEOL;
  }
  return withoutLeaders({ text: units.join(''), origins });
}
