/** How a number was written, so that its replacement can match. */
export type Notation = 'whole' | 'fraction' | 'point' | 'comma' | 'thousands';

const VULGAR = '[¼-¾⅐-⅞]';
const SLASHED = String.raw`\d{1,3}\s?[/⁄]\s?\d{1,3}(?!\d)`;
const AND = String.raw`\s(?:and|&)\s`;

export const NUMERAL = [
  String.raw`\d{1,3}(?:${AND}|[\s-])?${VULGAR}`,
  VULGAR,
  String.raw`\d{1,3}(?:${AND}|\s{1,2}|-)${SLASHED}`,
  SLASHED,
  String.raw`\d{1,3}(?:\s000|['’]\d{3})(?!\d)`,
  String.raw`\d+(?:[.,]\d+)*`,
  String.raw`\.\d+`,
].join('|');

const WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS: Record<string, number> = { twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60 };
const PARTS: Record<string, number> = { half: 2, third: 3, quarter: 4 };
const WHOLE_WORD = `(?:${Object.keys(TENS).join('|')})(?:[- ](?:${WORDS.slice(0, 9).join('|')}))?|${WORDS.toReversed().join('|')}`;

export const NUMBER_IN_WORDS = `(?:${[
  String.raw`(?:${WHOLE_WORD}|\d+) and a (?:half|quarter)`,
  '(?:(?:an?|one|two|three)[- ])?(?:half|thirds?|quarters?)(?: of)?(?: an?)?',
  WHOLE_WORD,
].join('|')})\\b`;

function readWords(text: string): number {
  const [whole = '', part] = text.split(' and ');
  if (part) return readNumber(whole).value + readWords(part);
  let value = 0;
  for (const word of whole.split(/[- ]/)) {
    const denominator = PARTS[word.replace(/s$/, '')];
    if (denominator) return (value || 1) / denominator;
    value += TENS[word] ?? WORDS.indexOf(word) + 1;
  }
  return value || 1;
}

/** Reads a `NUMERAL`, a `NUMBER_IN_WORDS` or "a". The value is NaN for the likes of "11/2" and "1.2.3". */
export function readNumber(text: string): { value: number; notation: Notation } {
  if (/^[a-z]|and a/i.test(text)) return { value: readWords(text.toLowerCase()), notation: 'whole' };
  const spelled = text.replace(new RegExp(VULGAR), (glyph) => ` ${glyph.normalize('NFKD')}`);
  const fraction = /^(?:(\d+)\D+)?\s?(\d+)\s?[/⁄]\s?(\d+)$/.exec(spelled);
  if (fraction) {
    const [whole = 0, top = 0, bottom = 0] = fraction.slice(1).map((part) => Number(part ?? 0));
    return { value: top < bottom ? whole + top / bottom : NaN, notation: 'fraction' };
  }
  if (/^[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/.test(text)) {
    return { value: Number(text.replace(/[,\s'’]/g, '')), notation: 'thousands' };
  }
  if (text.includes(',')) return { value: Number(text.replace(',', '.')), notation: 'comma' };
  return { value: Number(text), notation: text.includes('.') ? 'point' : 'whole' };
}

export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** To `digits` significant figures, but never coarser than a whole number. */
export function formatDecimal(value: number, digits = 3): string {
  return String(value >= 10 ** (digits - 1) ? Math.round(value) : Number(value.toPrecision(digits)));
}

const GLYPHS = new Map([...'½⅓⅔¼¾⅛⅜⅝⅞⅙⅚'].map((glyph) => [glyph.normalize('NFKD').replace('⁄', '/'), glyph]));

/** The kitchen fraction that is within 3% of a value, or else a short decimal. */
export function formatFraction(value: number): string {
  const denominators = value < 1 ? [1, 2, 4, 3, 8, 6, ...(value < 0.1 ? [16] : [])] : [1, 2, 4, 3, 8];
  for (const tolerance of [1e-5, 0.03]) {
    for (const bottom of denominators) {
      const parts = Math.round(value * bottom);
      if (Math.abs(parts / bottom - value) > value * tolerance) continue;
      const whole = Math.floor(parts / bottom);
      const fraction = `${parts % bottom}/${bottom}`;
      return parts % bottom === 0 ? String(whole) : `${whole || ''}${GLYPHS.get(fraction) ?? fraction}`;
    }
  }
  return formatDecimal(value, 2);
}
