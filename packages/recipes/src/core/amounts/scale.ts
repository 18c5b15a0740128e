import { applyEdits, type Edit } from '../richText';
import { inflectNoun, plural, singular } from './inflect';
import { formatDecimal, formatFraction, readNumber } from './numbers';
import type { Quantity } from './quantities';
import { readAmounts, readStepAmounts, type Amount } from './readAmounts';
import { SECOND_MEASURE } from './units';

/** Metric amounts and decimals stay decimals. Everything else is written in kitchen fractions. */
function formatLike({ notation, unit }: Quantity, value: number): string {
  const isMetric = unit?.system === 'metric';
  if (notation === 'fraction' || (notation === 'whole' && !isMetric)) return formatFraction(value);
  const isSmallUnit = isMetric && unit.size <= 1;
  const text = formatDecimal(value, isSmallUnit && !Number.isInteger(value * 2) ? 2 : 3);
  if (notation === 'thousands') return Number(text).toLocaleString('en-GB');
  return notation === 'comma' ? text.replace('.', ',') : text;
}

function inflectUnit(unitText: string, isMany: boolean): string {
  const isSpelledOut =
    /(?:cup|spoon|ful|ounce|pound|gram|gramme|kilo|litre|liter|pint|quart|gallon)s?$|inch(?:es)?$/i.test(
      unitText,
    );
  if (!isMany) return isSpelledOut || /^lbs$/i.test(unitText) ? singular(unitText) : unitText;
  return isSpelledOut ? plural(unitText) : unitText;
}

function poundsAndOunces({ gap, unitText, ounces }: Quantity, pounds: number): string {
  const total = Math.round(pounds * 16 * 8) / 8;
  const [whole, rest] = [Math.floor(total / 16), total % 16];
  const parts = [
    whole > 0 && `${whole}${gap}${inflectUnit(unitText, whole > 1)}`,
    (rest > 0 || whole === 0) && `${formatFraction(rest || pounds * 16)}${ounces?.after}`,
  ];
  return parts.filter(Boolean).join(ounces?.before);
}

/** `nounFrom` is where the name of the thing counted starts. */
function scaleQuantity(text: string, quantity: Quantity, factor: number, nounFrom = quantity.end): Edit[] {
  const { start, end, low, high, separator, unit, gap, unitText } = quantity;
  if (quantity.ounces) return [{ start, end, text: poundsAndOunces(quantity, low * factor) }];

  const ends = (high === undefined ? [low] : [low, high]).map((value) =>
    formatLike(quantity, value * factor),
  );
  const number = ends.join(separator);
  const isMany = readNumber(ends.at(-1) ?? '').value > 1;
  // Half a cup, but 0.5 litres.
  const isFixed = gap === '-' || text.startsWith('(s)', end);
  const name = isFixed ? unitText : inflectUnit(unitText, isMany || /[.,]/.test(number));
  if (unit) return [{ start, end, text: number + gap.replace(/of an? /, '') + name }];

  const filler = /^ (?:of )?an?(?= \D)/.exec(text.slice(end))?.[0].length ?? 0;
  const edit = { start, end: end + filler, text: number };
  const wasMany = (high ?? low) > 1;
  return isMany === wasMany ? [edit] : [edit, ...inflectNoun(text, Math.max(nounFrom, edit.end), isMany)];
}

const PACK_TAIL = new RegExp(String.raw`^(?:${SECOND_MEASURE})?\)?`, 'i');

/** Where the name starts after a pack size, past any second measure and closing bracket. */
function afterPack(line: string, pack: Quantity): number {
  return pack.end + (PACK_TAIL.exec(line.slice(pack.end))?.[0].length ?? 0);
}

function scaleAmount(line: string, amount: Amount, factor: number): Edit[] {
  const { pack, isInWords, end } = amount;
  const edits = scaleQuantity(line, amount, factor, pack && afterPack(line, pack));
  // Without it, "a 400g tin" would become "2 400g tins".
  if (edits[0] && isInWords && pack?.start === end + 1) edits[0].text += ' x';
  return edits;
}

export function scaleLineEdits(line: string, factor: number): Edit[] {
  if (!(factor > 0 && Number.isFinite(factor))) {
    throw new RangeError(`A recipe can only be scaled by a number above zero, not by ${factor}.`);
  }
  if (factor === 1) return [];
  const { amounts, pack } = readAmounts(line);
  if (pack && amounts.length === 0) {
    // No shop sells a tin twice the size: "400g tin" becomes "2 x 400g tins".
    const count = { start: pack.start, end: pack.start, text: `${formatFraction(factor)} x ` };
    return [count, ...inflectNoun(line, afterPack(line, pack), factor > 1)];
  }
  return amounts
    .flatMap((amount) => scaleAmount(line, amount, factor))
    .filter(
      (edit, index, all) =>
        !all.slice(0, index).some((other) => other.start < edit.end && edit.start < other.end),
    );
}

export function scaleStepEdits(step: string, factor: number): Edit[] {
  return factor === 1 ? [] : readStepAmounts(step).flatMap((amount) => scaleQuantity(step, amount, factor));
}

/**
 * Multiplies the amounts in an ingredient line. Sizes, times and temperatures stay as they are, and so
 * does a line whose amount is unclear. Throws a `RangeError` unless `factor` is above zero.
 */
export function scaleLine(line: string, factor: number): string {
  return applyEdits(line, scaleLineEdits(line, factor));
}
