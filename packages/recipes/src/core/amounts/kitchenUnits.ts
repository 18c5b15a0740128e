import { formatDecimal, formatFraction, roundTo } from './numbers';
import { UNITS, type Unit } from './units';

export type System = NonNullable<Unit['system']>;

/** So many of a unit, as a cook can measure it. */
export interface Measured {
  value: number;
  unit: Unit;
}

export const isNear = (near: number, value: number, tolerance: number): boolean =>
  Math.abs(near - value) <= value * tolerance;

/** The roundest number within `tolerance` of the value. `steps` run from coarse to fine. */
function tidy(value: number, steps: number[], tolerance: number): number | undefined {
  return steps.map((step) => roundTo(value, step)).find((near) => isNear(near, value, tolerance));
}

function nearest(value: number, choices: number[]): number {
  return choices.reduce((best, choice) =>
    Math.abs(choice - value) <= Math.abs(best - value) ? choice : best,
  );
}

const PARTS_OF_ONE = [1 / 8, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1];

/** A number of things that can be cut: 1½ or 3, never 2⅞. A tin can be shared more finely than a tomato. */
export function roundCount(value: number, isPack: boolean): number {
  if (value < 0.1) return value;
  if (value < 1) return nearest(value, PARTS_OF_ONE);
  const half = value < 10 ? tidy(value, [1 / 2], 0.001) : undefined;
  return (
    half ?? tidy(value, [1, 1 / 2], isPack ? 0.05 : 0.12) ?? nearest(value, [roundTo(value, 1 / 4), 4 / 3])
  );
}

/** The nearest that spoons, cups, scales and rulers show. */
export function roundIn(value: number, unit: Unit): number {
  if (value > 50 && unit.system !== 'metric') return Math.round(value);
  if (unit === UNITS.tsp && value < 1) return nearest(value, [1 / 16, 3 / 8, ...PARTS_OF_ONE]);
  if (unit === UNITS.tsp) return roundTo(value, 1 / 4);
  if (unit === UNITS.tbsp) return roundTo(value, 1 / 2) || 1 / 2;
  if (unit === UNITS.cup) return nearest(value, [roundTo(value, 1 / 3), roundTo(value, 1 / 4)]) || 1 / 4;
  if (unit === UNITS.inch) {
    return (
      (value < 2 ? tidy(value, [1 / 4, 1 / 8, 1 / 16], 0.3) : tidy(value, [1, 1 / 2, 1 / 4], 0.06)) ?? value
    );
  }
  // As cookery books have it: 10g is ⅓ oz, and 25g is 1 oz.
  const part = nearest(value, PARTS_OF_ONE);
  if (unit === UNITS.oz && value < 1 && isNear(part, value, 0.17)) return part;
  if (unit.system !== 'metric') {
    // A figure that is round already may be the one that the cook typed.
    const steps = [1, 1 / 2, 1 / 4];
    const near =
      tidy(value, [1 / 4, 1 / 3], 0.0005) ?? tidy(value, steps, 0.045) ?? tidy(value, [1 / 4, 1 / 8], 0.1);
    return near ?? Number(value.toPrecision(1));
  }
  if (unit.dimension === 'length') return tidy(value, [1, 0.5], 0.07) ?? Number(formatDecimal(value, 2));
  if (unit.size > 1)
    return Number(formatDecimal(value, unit === UNITS.kg && tidy(value, [0.001], 1e-6) ? 4 : 3));
  const near = tidy(value, [1], 1e-6) ?? tidy(value, unit === UNITS.g ? [25, 5] : [5], 0.015);
  return near ?? Number(formatDecimal(value, 2));
}

const MOST_TABLESPOONS = 8;
/** 250ml is a cup. */
export const SCOOP_TOLERANCE = 0.042;

/** Millilitres in cups and spoons. Where one measure is not near enough there are two: "¾ cup + 1 tbsp". */
function toScoops(amount: number, tolerance = SCOOP_TOLERANCE): Measured[] {
  const { cup, tbsp, tsp } = UNITS;
  const isCups = amount > MOST_TABLESPOONS * tbsp.size;
  const units = isCups ? [cup] : amount < 14.5 ? [tsp] : [cup, tbsp];
  const [single] = units
    .map((unit) => ({ value: roundIn(amount / unit.size, unit), unit }))
    .filter(({ value, unit }) => isNear(value * unit.size, amount, tolerance));
  if (single) return [single];
  if (amount < 2 * tbsp.size) return [{ value: roundIn(amount / tsp.size, tsp), unit: tsp }];

  const [unit, step, small] = isCups ? [cup, 1 / 4, tbsp] : [tbsp, 1, tsp];
  const value = Math.floor(amount / unit.size / step) * step;
  const rest = Math.round((amount - value * unit.size) / small.size);
  if (rest === 0 || rest * small.size === step * unit.size) return [{ value: value + (rest && step), unit }];
  return [
    { value, unit },
    { value: rest, unit: small },
  ];
}

/** The unit that a cook would reach for, given an amount in grams, millilitres or millimetres. */
function unitFor(amount: number, dimension: Unit['dimension'], system: System): Unit {
  if (system === 'metric') {
    if (dimension === 'length') return amount < 10 ? UNITS.mm : UNITS.cm;
    if (dimension === 'mass') return amount < 1000 ? UNITS.g : UNITS.kg;
    return amount < 1000 ? UNITS.ml : UNITS.litre;
  }
  if (dimension === 'length') return UNITS.inch;
  if (dimension === 'volume') return toScoops(amount)[0]?.unit ?? UNITS.cup;
  const ounces = amount / UNITS.oz.size;
  const isExact = ounces < 100 && tidy(ounces, [1], 0.0001);
  const isPounds = isExact ? isExact % 4 === 0 : amount >= 1000 || tidy(ounces, [4], 0.03);
  return isPounds && ounces > 17 ? UNITS.lb : UNITS.oz;
}

/** One amount, or both ends of a range, in grams, millilitres or millimetres, in a system's own units. */
export function measureIn(
  amounts: number[],
  dimension: Unit['dimension'],
  system: System,
  tolerance?: number,
): Measured[][] {
  const [low = 0, high] = amounts;
  if (system === 'us' && dimension === 'volume' && high === undefined) return [toScoops(low, tolerance)];
  const widest = unitFor(high ?? low, dimension, system);
  const isTooCoarse =
    system === 'metric' || !isNear(roundIn(low / widest.size, widest) * widest.size, low, 0.1);
  const unit = isTooCoarse ? unitFor(low, dimension, system) : widest;
  return amounts.map((amount) => [{ value: roundIn(amount / unit.size, unit), unit }]);
}

export function writeValue({ value, unit }: Measured): string {
  return unit.system === 'metric' ? formatDecimal(value, 4) : formatFraction(value);
}

/** "450 to 900g", "1½ cups + 2 tbsp" or, before a noun, "8-inch". */
export function writeMeasured(ends: Measured[][], separator: string, describesNoun = false): string {
  const write = (part: Measured): string => {
    const { symbol, system } = part.unit;
    if (!/^(?:cup|litre|inch|quart)$/.test(symbol))
      return writeValue(part) + (system === 'metric' ? '' : ' ') + symbol;
    const ending = part.value <= 1 || describesNoun ? '' : symbol === 'inch' ? 'es' : 's';
    return writeValue(part) + (describesNoun ? '-' : ' ') + symbol + ending;
  };
  const [low, high] = ends.map(([first]) => first);
  const from =
    low && high && low.value !== high.value
      ? writeValue(low) + separator.replace(/-\s?(to|or)[\s-]/, ' $1 ')
      : '';
  return from + (ends.at(-1) ?? []).map(write).join(' + ');
}
