import type { Problem } from '../core/problem';
import { marksOf } from './lines';

const MAX_LENGTH = 1_000_000;
/** Of quotes, lists, brackets and emphasis inside one another. */
export const MAX_DEPTH = 40;
const MAX_INDENT = 4 * MAX_DEPTH;
/** The parser's time grows with the square of the marks in one paragraph, item or row. */
const MAX_MARKS = 2000;

/** A table's rule or a block of HTML, after which each line is parsed by itself. */
const OPENS_ROWS = /^(?=.*\|)[-:| ]+$|^<(table|div|[ou]l|details|center|style|script)\b/i;
/** These cost little, and an index may have thousands. */
const WIKI_LINK = /\[\[[^[\]]+\]\]/g;

export const TOO_DEEP = `Quotes, lists or brackets are nested more than ${MAX_DEPTH} deep here`;

export function refuse(line: number, cause: string): Problem {
  return { line, message: `${cause}, so the file is left out.`, severity: 'warning' };
}

/** Finds, without parsing it, whether a text would overflow the parser or keep it busy for minutes. */
export function checkLimits(source: string): Problem | undefined {
  if (source.length > MAX_LENGTH) {
    const line = source.slice(0, MAX_LENGTH).split('\n').length;
    return refuse(line, `The text passes ${MAX_LENGTH.toLocaleString('en')} characters here`);
  }
  let [marks, brackets, isInFence, isInRows] = [0, 0, false, false];
  for (const [index, line] of source.split('\n').entries()) {
    const start = marksOf(line);
    const words = line.slice(start.length);
    const containers = start.match(/>|[^\s>]+/g)?.length ?? 0;
    const isRule = /^[-*\s]*$/.test(line);
    if (!isRule && (containers > MAX_DEPTH || (containers > 0 && start.length > MAX_INDENT))) {
      return refuse(index + 1, TOO_DEEP);
    }
    if (/^(```[^`]*|~~~.*)$/.test(words)) isInFence = !isInFence;
    if (isInFence) continue;
    isInRows = words !== '' && (isInRows || OPENS_ROWS.test(words));
    if (!words || isInRows || /^#+ /.test(words) || /[^\s>]/.test(start)) [marks, brackets] = [0, 0];
    for (const [mark] of words.replace(WIKI_LINK, '').matchAll(/[[\]<]|\*{1,3}|_+|~+|=+|`+/g)) {
      if (mark === '[') brackets++;
      if (mark === ']' && brackets > 0) brackets--;
      if (brackets > MAX_DEPTH) return refuse(index + 1, TOO_DEEP);
      if (++marks > MAX_MARKS) {
        return refuse(index + 1, `This paragraph has over ${MAX_MARKS.toLocaleString('en')} marks`);
      }
    }
  }
  return undefined;
}
