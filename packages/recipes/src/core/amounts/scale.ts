import { applyEdits, type Edit } from '../richText';
import { inflectNoun, plural, singular } from './inflect';
import {
  isNear,
  measureIn,
  roundCount,
  roundIn,
  SCOOP_TOLERANCE,
  writeMeasured,
  type System,
} from './kitchenUnits';
import { isScooped } from './numberRoles';
import { formatDecimal, formatFraction, readNumber } from './numbers';
import type { Quantity } from './quantities';
import { amountsToScale, isUnwritten, type Amount } from './readAmounts';
import { UNITS } from './units';

/** How many tablespoons a cook will count out, and whether more than that go into cups or millilitres. */
export interface Spoons {
  most: number;
  system: System;
}

export const AS_WRITTEN: Spoons = { most: 12, system: 'us' };

/** Metric amounts stay decimals, and so do others while they are round. The rest are kitchen fractions. */
function formatLike({ notation, unit }: Quantity, value: number): string {
  const isMetric = unit?.system === 'metric';
  const isRound = Number.isInteger(Number((value * 4).toFixed(4)));
  if (notation === 'fraction' ? !isMetric || isRound : !isMetric && (notation === 'whole' || !isRound))
    return formatFraction(value);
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
  const total = pounds < 1 ? roundIn(pounds * 16, UNITS.oz) : Math.round(pounds * 32) / 2;
  const [whole, rest] = [Math.floor(total / 16), total % 16];
  const parts = [
    whole > 0 && `${whole}${gap}${inflectUnit(unitText, whole > 1)}`,
    rest > 0 && `${formatFraction(rest)}${ounces?.after ?? ' oz'}`,
  ];
  return parts.filter(Boolean).join(ounces?.before ?? ' ');
}

/** Both ends of a range, or the one number. */
export const endsOf = ({ low, high }: Quantity, factor: number): number[] =>
  (high === undefined ? [low] : [low, high]).map((value) => value * factor);

/** The amount in other units, where its own cannot measure it: "⅔ tbsp" is 2 tsp, and "13 tbsp" nearly a cup. */
function inBetterUnits(quantity: Quantity, values: number[], spoons: Spoons): string | undefined {
  const { unit, gap, separator } = quantity;
  const [low = 0, high = low] = values;
  if (unit === UNITS.lb && high === low && !isNear(roundIn(low, unit), low, 0.001))
    return poundsAndOunces(quantity, low);
  // A heaped spoon is no fixed part of a cup.
  if (!unit || !isScooped(quantity) || unit === UNITS.dsp || /heap|round/i.test(gap)) return undefined;
  if (high * unit.size < 0.2) return '1 pinch';
  const most = unit === UNITS.cup ? Infinity : low < high ? 16 : unit === UNITS.tbsp ? spoons.most : 8;
  const fits = values.every((value) => isNear(roundIn(value, unit), value, SCOOP_TOLERANCE));
  if (high <= most && (fits || unit === UNITS.tsp || (low < high && low > 1))) return undefined;
  const amounts = values.map((value) => value * unit.size);
  const isJugful = spoons.system === 'metric' && high * unit.size > 120;
  return writeMeasured(measureIn(amounts, 'volume', isJugful ? 'metric' : 'us'), separator);
}

/** Owns up to rounding that a cook would notice, unless the writer has hedged already. */
function hedge(text: string, { start, unit, high, gap }: Quantity, exact: number, shown: number): string {
  const isHedged = /(?:about|approx\S*|around|roughly|scant|generous|heaped|[~x×/]) ?$/i.test(
    text.slice(0, start),
  );
  if (isHedged || high !== undefined || gap.trim() || isNear(shown, exact, unit ? 0.1 : 0.02)) return '';
  return !unit ? 'about ' : shown > exact ? 'scant ' : 'generous ';
}

function scaleAmount(text: string, amount: Amount, factor: number, spoons: Spoons): Edit[] {
  const { start, end, low, high, separator, unit, gap, unitText, pack } = amount;
  if (amount.ounces) return [{ start, end, text: poundsAndOunces(amount, low * factor) }];
  const exact = endsOf(amount, factor);
  const better = inBetterUnits(amount, exact, spoons);
  if (better) return [{ start, end, text: better }];

  const round = (value: number): number => {
    if (!unit) return roundCount(value, !!pack);
    const isFine = unit.system === 'metric' || (amount.notation === 'point' && !isScooped(amount));
    return isFine ? value : roundIn(value, unit);
  };
  const ends = [...new Set(exact.map((value) => formatLike(amount, round(value))))];
  const shown = readNumber(ends.at(-1) ?? '').value;
  const number = hedge(text, amount, low * factor, shown) + ends.join(separator);
  // Half a cup, but 0.5 litres.
  const isFixed = gap === '-' || text.startsWith('(s)', end);
  const name = isFixed ? unitText : inflectUnit(unitText, shown > 1 || /[.,]/.test(number));
  if (unit) return [{ start, end, text: number + gap.replace(/of an? /, '') + name }];

  // Without the x, "a 400g tin" would become "2 400g tins".
  const times = isUnwritten(amount)
    ? pack
      ? ' x '
      : ' '
    : amount.isInWords && pack?.start === end + 1
      ? ' x'
      : '';
  const filler = /^ (?:of )?an?(?= \D)/.exec(text.slice(end))?.[0].length ?? 0;
  const edit = { start, end: end + filler, text: number + times };
  if (isUnwritten(amount) && !pack) {
    // "Handful of mint" loses its capital.
    const words = text.charAt(0).toLowerCase() + text.slice(1);
    const [noun] = inflectNoun(words, 0, shown > 1);
    return [
      { start, end: noun?.end ?? 0, text: edit.text + words.slice(0, noun?.start ?? 0) + (noun?.text ?? '') },
    ];
  }
  if (shown > 1 === (high ?? low) > 1) return [edit];
  const nounFrom =
    pack && pack.start >= start
      ? pack.end + (/^[\w-]*\)/.exec(text.slice(pack.end))?.[0].length ?? 0)
      : edit.end;
  return [edit, ...inflectNoun(text, nounFrom, shown > 1)];
}

/** Drops each edit that overlaps an earlier one. */
export function withoutOverlaps(edits: Edit[]): Edit[] {
  return edits.reduce<Edit[]>(
    (kept, edit) =>
      kept.some(({ start, end }) => start < edit.end && edit.start < end) ? kept : [...kept, edit],
    [],
  );
}

export function scaleEdits(text: string, amounts: Amount[], factor: number, spoons = AS_WRITTEN): Edit[] {
  if (!(factor > 0 && Number.isFinite(factor))) {
    throw new RangeError(`A recipe can only be scaled by a number above zero, not by ${factor}.`);
  }
  return factor === 1
    ? []
    : withoutOverlaps(amounts.flatMap((amount) => scaleAmount(text, amount, factor, spoons)));
}

/**
 * Multiplies the amounts in an ingredient line, to what can be measured. Sizes, times and temperatures stay as
 * they are, and so does a line with any unclear number. Throws a `RangeError` unless `factor` is above zero.
 */
export function scaleLine(line: string, factor: number): string {
  return applyEdits(line, scaleEdits(line, amountsToScale(line) ?? [], factor));
}
