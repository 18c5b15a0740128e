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

const BROKEN_WORD = /^\p{L}[-\u00ad\u2010]\p{Ll}$/u;
const DOT_LEADER = /(\. ?){3}$/;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー、。]{2}$/u;

/** Joins lines with spaces, mends words hyphenated across them, and shortens rows of dots to three. */
export function flowText(runs: readonly TextRun[]): FlowedText {
  const units: string[] = [];
  const origins: number[] = [];
  let position = 0;
  let isNewLine = false;

  function append(unit: string): void {
    if (unit === ' ' && (units.at(-1) ?? ' ') === ' ') return;
    if (unit === '.' && DOT_LEADER.test(units.slice(-6).join(''))) return;
    units.push(unit);
    origins.push(position);
  }

  function joinLine(nextUnit: string): void {
    if (BROKEN_WORD.test(units.slice(-2).join('') + nextUnit)) {
      units.pop();
      origins.pop();
    } else if (!UNSPACED_SCRIPT.test(`${units.at(-1)}${nextUnit}`)) {
      append(' ');
    }
  }

  for (const { str, hasEOL } of runs) {
    for (const unit of str.split('')) {
      if (isNewLine) joinLine(unit);
      isNewLine = false;
      append(/[\s\0]/.test(unit) ? ' ' : unit);
      position += 1;
    }
    isNewLine ||= hasEOL;
  }
  return { text: units.join(''), origins };
}
