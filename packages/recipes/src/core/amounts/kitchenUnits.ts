import { formatDecimal, formatFraction, roundTo } from './numbers';
import { UNITS, type Unit } from './units';

export type System = NonNullable<Unit['system']>;

/** The roundest number within `tolerance` of the value. `steps` run from coarse to fine. */
function tidy(value: number, steps: number[], tolerance: number): number | undefined {
  return steps
    .map((step) => roundTo(value, step))
    .find((near) => Math.abs(near - value) <= value * tolerance);
}

/** The unit that a cook would reach for, given an amount in grams, millilitres or millimetres. */
export function unitFor(amount: number, dimension: Unit['dimension'], system: System): Unit {
  if (system === 'metric') {
    if (dimension === 'length') return amount < 10 ? UNITS.mm : UNITS.cm;
    if (dimension === 'mass') return amount < 1000 ? UNITS.g : UNITS.kg;
    return amount < 1000 ? UNITS.ml : UNITS.litre;
  }
  if (dimension === 'length') return UNITS.inch;
  if (dimension === 'mass') {
    const isRoundPounds = amount >= 450 && tidy(amount / UNITS.lb.size, [1 / 4], 0.03);
    return isRoundPounds || amount >= 1000 ? UNITS.lb : UNITS.oz;
  }
  if (amount < UNITS.tbsp.size) return UNITS.tsp;
  return amount > 180 || tidy(amount / UNITS.cup.size, [1 / 4, 1 / 3], 0.045) ? UNITS.cup : UNITS.tbsp;
}

/** An amount in that unit, rounded to what scales, spoons and rulers show. */
export function writeAmount(amount: number, unit: Unit): string {
  const value = amount / unit.size;
  if (unit === UNITS.inch) {
    const near = value < 2 ? tidy(value, [1 / 4, 1 / 8, 1 / 16], 0.3) : tidy(value, [1, 1 / 2, 1 / 4], 0.06);
    return formatFraction(near ?? value);
  }
  if (unit.system !== 'metric') {
    const steps = unit === UNITS.cup ? [1, 1 / 2, 1 / 4, 1 / 3] : [1, 1 / 2, 1 / 4];
    return formatFraction(
      tidy(value, steps, 0.045) ??
        tidy(value, [1 / 4], 0.065) ??
        tidy(value, [1 / 8], 0.1) ??
        Number(value.toPrecision(1)),
    );
  }
  if (unit.dimension === 'length') return formatDecimal(tidy(value, [1, 0.5], 0.07) ?? value, 2);
  if (unit.size > 1) return formatDecimal(value);
  return formatDecimal(tidy(value, unit === UNITS.g ? [25, 5] : [5], 0.015) ?? value, 2);
}
