import type { Span } from '../richText';
import { NUMBER_IN_WORDS, NUMERAL, readNumber, type Notation } from './numbers';
import { QUALIFIER, readUnit, UNIT, UNITS, type Unit } from './units';

/** A number or range, with its unit if it has one. */
export interface Quantity extends Span {
  /** NaN when the number can be read in more than one way. */
  low: number;
  high?: number;
  notation: Notation;
  /** Between the two ends of a range, as written. */
  separator: string;
  numberEnd: number;
  unit?: Unit;
  /** As written, and what stands between it and the number. */
  unitText: string;
  gap: string;
  /** The second half of "1lb 2oz", whose value is already in `low`. */
  ounces?: { before: string; after: string };
  isInWords: boolean;
}

export const RANGE_SEPARATOR = String.raw`\s?-?\s?(?:to|or)[\s-]?|\s?[-–—~]\s?`;

const NUMBER = `${NUMBER_IN_WORDS}|${NUMERAL}`;
const QUANTITY = new RegExp(
  String.raw`(?<![\p{L}\p{N}#$£€](?<![\d\s()]x|^x|[\d¼-¾] ?(?:k?g|m?l|oz|[cm]m|pints?|to))|\d[.,])` +
    String.raw`(?<low>${NUMBER}|an?(?=\s))(?:(?<separator>${RANGE_SEPARATOR})(?<high>${NUMBER}))?` +
    String.raw`(?:(?<gap>\s{0,3}(?:(?:${QUALIFIER})\s)?|\s?[-‑–]\s?|\sof\san?\s)(?<unit>${UNIT})(?![\p{L}'’](?<!x(?=\d))|-bone))?`,
  'giu',
);
const OUNCES = new RegExp(String.raw`^(,?\s?)(${NUMERAL})(\s?(?:oz|ounces?)\b(?:\.(?= \w))?)`, 'i');

/** "1.500 g" and "1,500 kg" mean one thing in Britain and another on the Continent. */
function hasDoubtfulSeparator(number: string, unit: Unit | undefined): boolean {
  if (unit?.system !== 'metric') return /^[1-9]\.000$/.test(number);
  return (unit.size < 1000 ? /^[1-9]\d?\.\d{3}$/ : /^[1-9],\d{3}$/).test(number);
}

function toQuantity(match: RegExpExecArray): Quantity {
  const {
    low: lowText = '',
    separator = '',
    high: highText = '',
    gap = '',
    unit: spelling,
  } = match.groups ?? {};
  const { value, notation } = readNumber(lowText);
  const high = highText ? readNumber(highText).value : undefined;
  const numberEnd = match.index + lowText.length + separator.length + highText.length;
  const isCelsius = /^c$/i.test(spelling ?? '') && value >= 30;
  const unit = spelling && !isCelsius ? readUnit(spelling) : undefined;
  const isDoubtful = hasDoubtfulSeparator(lowText, unit) || !(high === undefined || high > value);
  const unitEnd = match.index + match[0].length;
  const isAbbreviated = /^\.(?:\s[^A-Z]|\))/.test(match.input.slice(unitEnd, unitEnd + 3));
  const end = unit ? unitEnd + Number(isAbbreviated) : numberEnd;
  return {
    start: match.index,
    end,
    low: isDoubtful ? NaN : value,
    high,
    notation: notation === 'whole' && highText ? readNumber(highText).notation : notation,
    separator,
    numberEnd,
    unit,
    gap: unit ? gap : '',
    unitText: unit ? match.input.slice(numberEnd + gap.length, end) : '',
    isInWords: /^[a-z]/i.test(lowText),
  };
}

function withOunces(pounds: Quantity, text: string): Quantity {
  const isPounds = pounds.unit === UNITS.lb && pounds.high === undefined;
  const match = isPounds && OUNCES.exec(text.slice(pounds.end, pounds.end + 24));
  if (!match) return pounds;
  const [whole, before = '', number = '', after = ''] = match;
  const low = pounds.low + readNumber(number).value / 16;
  return { ...pounds, low, end: pounds.end + whole.length, ounces: { before, after } };
}

/** Every number in a text, whatever it measures. */
export function findQuantities(text: string): Quantity[] {
  const found: Quantity[] = [];
  for (const match of text.matchAll(QUANTITY)) {
    if (match.index >= (found.at(-1)?.end ?? 0)) found.push(withOunces(toQuantity(match), text));
  }
  return found;
}

/** The words on either side of a span: enough to tell what it measures, however long the text. */
export function surroundings(text: string, { start, end }: Span): { before: string; after: string } {
  return { before: text.slice(Math.max(0, start - 80), start), after: text.slice(end, end + 80) };
}
