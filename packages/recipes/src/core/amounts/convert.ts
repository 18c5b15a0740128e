import { applyEdits, type Edit } from '../richText';
import { AFTER, DOUBTFUL_COUNT } from './cues';
import { measureIn, roundIn, writeMeasured, writeValue, type Measured, type System } from './kitchenUnits';
import { findMeasures, type Measure } from './measures';
import { roundTo } from './numbers';
import { surroundings, type Quantity } from './quantities';
import { readAmounts } from './readAmounts';
import { endsOf } from './scale';
import { densityOf } from './staples';
import { temperatureEdits } from './temperatures';
import { isSpoon, UNITS, type Unit } from './units';

export const MEASURES = ['written', 'metric', 'us'] as const;
export type Measures = (typeof MEASURES)[number];

/** The "20 x " of "20 x 30cm", which shares its unit. In "2 x 20cm tins" it is a count. */
function sharedSides(before: string, { low, unit }: Quantity): string {
  const sides = /(?:\d[\d.]*\s?(?:[x×]|by)\s?)+$/.exec(before)?.[0] ?? '';
  const first = parseFloat(sides);
  const isCount = first <= 6 && (low >= first * 4 || before.trim() === sides.trim());
  return unit?.dimension === 'length' && !isCount ? sides : '';
}

const MEASURES_NO_NOUN =
  /^(?! \w)|^ (?:long|wide|thick|deep|apart|across|from|of|below|above|in|and|or|by)\b/;

/** What is known of a text's amounts beyond their own words. */
export interface Context {
  /** What a quantity is being multiplied by, so that it is rounded only once. */
  factorOf?: (quantity: Quantity) => number;
  /** Grams in a millilitre of what is measured. */
  densityAt?: (measure: Measure) => number | undefined;
}

/** In US measures a tin is labelled in ounces or fluid ounces, and a dish in quarts. */
function sizeOfHolder(text: string, measure: Measure, amounts: number[]): Measured[][] | undefined {
  const { before, after } = surroundings(text, measure);
  const isPack =
    AFTER.containers.test(after) ||
    /\b(?:tin|can|jar|carton|bottle)s?\b[^\d,]*\($/i.test(before) ||
    /^\)? ?[x×] ?\d/.test(after);
  const isVolume = measure.unit?.dimension === 'volume';
  if (measure.unit?.dimension === 'length' || !(isPack || (isVolume && AFTER.vessel.test(after))))
    return undefined;
  if (!isVolume && amounts.some((amount) => amount > 850)) return undefined;
  const unit = !isVolume
    ? UNITS.oz
    : isPack || amounts.some((amount) => amount < 900)
      ? UNITS.flOz
      : UNITS.quart;
  return amounts.map((amount) => {
    const value = amount / unit.size;
    return [{ value: unit === UNITS.flOz && value > 2 ? roundTo(value, 0.5) : roundIn(value, unit), unit }];
  });
}

function convertQuantity(
  text: string,
  quantity: Quantity,
  measure: Measure,
  system: System,
  factor: number,
): Edit[] {
  const { separator, gap, end, unit: from } = quantity;
  if (!from) return [];
  const { before, after } = surroundings(text, quantity);
  const amounts = endsOf(quantity, factor * from.size);
  const size = system === 'us' ? sizeOfHolder(text, measure, amounts) : undefined;
  const ends = size ?? measureIn(amounts, from.dimension, system);
  const unit = ends[0]?.[0]?.unit ?? from;
  const sides = sharedSides(before, quantity);
  const start = quantity.start - sides.length;
  const describesNoun = gap === '-' || !!size || (unit === UNITS.inch && !MEASURES_NO_NOUN.test(after));
  const written = writeMeasured(ends, separator, describesNoun);
  const figures =
    sides.replace(/[\d.]+/g, (side) =>
      writeValue({ value: roundIn((Number(side) * from.size) / unit.size, unit), unit }),
    ) +
    // As on the label.
    (unit === UNITS.flOz ? written.replace(/(?<=\d)½/g, '.5') : written);
  // Without it, "1 400g tin" would become "1 14 oz tin".
  const edit = { start, end, text: (/^\p{N}{1,2} $/u.test(before) ? 'x ' : '') + figures };

  const article = /\b[Aa](n?) $/.exec(text.slice(Math.max(0, start - 4), start))?.[1];
  if (article === undefined) return [edit];
  const letter = /^(?:8|1[18](?!\d))/.test(figures) ? 'n' : '';
  return [{ start: start - 1 - article.length, end: start - 1, text: letter }, edit];
}

/** Of "100g/3½oz" or "1 cup (120g)", the writer's own figure in the wanted system. */
function ownFigure({ parts }: Measure, system: System): Quantity | undefined {
  const [first, second, third] = parts.map(({ unit }) => unit?.system);
  return first && second && !third && first !== second && parts.length === 2
    ? parts.find(({ unit }) => unit?.system === system)
    : undefined;
}

/** Cups with the weight beside in US measures, and grams with the cups beside in metric. */
function convertStaple(
  measure: Measure,
  density: number,
  system: System,
  factor: number,
): Edit[] | undefined {
  const { start, end, parts, separator } = measure;
  const weight = parts.find(({ unit }) => unit?.dimension === 'mass');
  const volume = parts.find(({ unit }) => unit?.dimension === 'volume');
  // The writer's own cups and weight are better than ours.
  if (weight && volume) return system === 'us' && volume.unit?.system !== 'metric' ? [] : undefined;
  const given = ownFigure(measure, system) ?? (parts.length === 1 ? measure : undefined);
  if (!given?.unit || (system === 'us' ? !weight : given.unit !== UNITS.cup)) return undefined;

  const amounts = endsOf(given, factor * given.unit.size);
  const write = (values: number[], dimension: Unit['dimension'], into: System, tolerance?: number): string =>
    writeMeasured(measureIn(values, dimension, into, tolerance), separator);
  if (system === 'metric') {
    const grams = amounts.map((amount) => roundTo(amount * density, amount * density > 50 ? 5 : 0.5));
    return [{ start, end, text: `${write(grams, 'mass', 'metric')} (${write(amounts, 'volume', 'us')})` }];
  }
  if (amounts.some((amount) => amount < 5)) return undefined;
  // A density is itself no closer than this.
  const cups = write(
    amounts.map((amount) => amount / density),
    'volume',
    'us',
    0.07,
  );
  return [{ start, end, text: `${cups} (${write(amounts, 'mass', 'us')})` }];
}

/** Whether a figure in the other system would be a guess. */
function isUnsafe(text: string, quantity: Quantity, factor: number): boolean {
  const { unit, low, start } = quantity;
  const { after } = surroundings(text, quantity);
  // Ounces are too coarse for a few grams of yeast.
  if (unit?.dimension === 'mass' && unit.system === 'metric' && low * factor * unit.size < 3) return true;
  if (start === 2 && DOUBTFUL_COUNT.test(text)) return true;
  if (unit === UNITS.cup && AFTER.bakeware.test(after)) return true;
  return (unit === UNITS.oz && AFTER.drink.test(after)) || AFTER.moreNumber.test(after);
}

function convertMeasure(text: string, measure: Measure, system: System, context: Context): Edit[] {
  const { start, end, parts } = measure;
  const factor = context.factorOf?.(measure) ?? 1;
  const density = !isUnsafe(text, measure, factor) && context.densityAt?.(measure);
  const staple = density && convertStaple(measure, density, system, factor);
  if (staple) return staple;

  const own = ownFigure(measure, system);
  if (own)
    return [
      { start, end: own.start, text: '' },
      { start: own.end, end, text: '' },
    ];
  return parts.flatMap((quantity) => {
    const { unit } = quantity;
    const isGiven = parts.some(
      ({ unit: other }) => other?.system === system || (isSpoon(other) && unit?.dimension === 'volume'),
    );
    return unit?.system && !isGiven && !isUnsafe(text, quantity, factor)
      ? convertQuantity(text, quantity, measure, system, factor)
      : [];
  });
}

export function convertEdits(text: string, measures: Measures, context: Context = {}): Edit[] {
  if (measures === 'written') return [];
  const temperatures = temperatureEdits(text, measures === 'metric');
  const temperatureEnds = new Set(temperatures.map(({ end }) => end));
  const edits = findMeasures(text).flatMap((measure) => {
    const { unit, parts, start, numberEnd } = measure;
    const isArticle =
      start > 0 && /^an?$/i.test(text.slice(start, numberEnd)) && (context.factorOf?.(measure) ?? 1) === 1;
    const isMeasure =
      unit && !isArticle && parts.every(({ low, end }) => low > 0 && !temperatureEnds.has(end));
    return isMeasure ? convertMeasure(text, measure, measures, context) : [];
  });
  return [...edits, ...temperatures];
}

/** The density of an ingredient line's food, for the line's own amount alone. */
export function densityInLine(line: string, measure: Measure): number | undefined {
  const density = densityOf(line.slice(0, measure.start).replace(/^about /i, '') + line.slice(measure.end));
  return density && readAmounts(line).amounts[0]?.start === measure.start ? density : undefined;
}

/** Rewrites the measures and temperatures in a line. A staple such as flour gets both cups and a weight. */
export function convertLine(line: string, measures: Measures): string {
  return applyEdits(
    line,
    convertEdits(line, measures, { densityAt: (measure) => densityInLine(line, measure) }),
  );
}
