import { plural, singular } from '../amounts/inflect';
import { unitFor } from '../amounts/kitchenUnits';
import { formatDecimal, formatFraction } from '../amounts/numbers';
import { UNITS, type Unit } from '../amounts/units';
import { foodWords } from '../foods/foodWords';
import type { Food } from '../foods/readFood';

/** Amounts of one food that can be added up. They are in grams or millilitres, or else a count. */
export interface Sum extends Food {
  low: number;
  high: number;
  units: Unit[];
}

/** Weights add to weights and volumes to volumes, but for pints, whose size is unknown. */
export function kindOf({ amount, name, packSize, portion }: Food): string {
  const unit = amount?.unit;
  if (unit) return unit === UNITS.pint ? unit.symbol : unit.dimension;
  const container = portion === 'can' ? 'tin' : portion;
  return [packSize?.replace(/\s/g, ''), container, ...(portion ? [] : foodWords(name))].join(' ');
}

/** The writers' own unit where they agree, but kilos for over 1000g and tablespoons for many mixed spoons. */
function unitOfTotal({ high, units }: Sum, smallest: Unit): Unit {
  const isMixed = units.some((unit) => unit !== smallest);
  if (units.some(({ system }) => system === 'metric')) return unitFor(high, smallest.dimension, 'metric');
  if (isMixed && units.some(({ system }) => system === 'us')) return unitFor(high, smallest.dimension, 'us');
  return isMixed && high >= 2 * UNITS.tbsp.size ? UNITS.tbsp : smallest;
}

function writeMeasure({ low, high }: Sum, unit: Unit): string {
  const write = (amount: number): string =>
    unit.system === 'metric'
      ? formatDecimal(amount / unit.size, unit.size > 1 ? 4 : 2)
      : formatFraction(amount / unit.size);
  const isWord = /^(?:litre|cup|pint|quart|gallon)$/.test(unit.symbol);
  const symbol = isWord && high > unit.size ? plural(unit.symbol) : unit.symbol;
  return `${[...new Set([low, high].map(write))].join('-')}${unit.system === 'metric' && !isWord ? '' : ' '}${symbol}`;
}

export function writeSum(sum: Sum): string {
  const { name, packSize, portion, low, high, units } = sum;
  const [smallest] = units.toSorted((a, b) => a.size - b.size);
  if (smallest) return `${writeMeasure(sum, unitOfTotal(sum, smallest))} ${name}`;
  const inflect = high > 1.01 ? plural : singular;
  const count = [...new Set([low, high].map(formatFraction))].join('-') + (packSize ? ` x ${packSize}` : '');
  return portion
    ? `${count} ${inflect(portion)} ${name}`
    : `${count} ${name.replace(/\p{L}+(?= (?:in|on|of) |$)/u, inflect)}`;
}
