import { convertLine, type Measures } from '../amounts/convert';
import { plural, singular } from '../amounts/inflect';
import type { System } from '../amounts/kitchenUnits';
import { formatDecimal, formatFraction, roundTo } from '../amounts/numbers';
import { isSpoon, UNITS, type Unit } from '../amounts/units';
import type { Kind, Need } from './needs';

/** The amounts of one kind of one product, added up. */
export interface Sum {
  kind: Kind;
  low: number;
  high: number;
  units: Unit[];
}

/** How amounts are to be written. `usual` settles a sum whose recipes disagree. */
export interface Style {
  measures: Measures;
  usual: System;
}

export const portionOf = ({ portion = '' }: Kind): string =>
  portion.replace(/^can$/, 'tin').replace(/^(?:stalk|rib)$/, 'stick');

export function idOfKind(kind: Kind): string {
  const { by, pack, size, part, text } = kind;
  return [by, portionOf(kind), pack?.size ?? pack?.text, size, part, text].join('|');
}

export function addUp(amounts: (Sum | Need)[]): Sum[] {
  const sums = new Map<string, Sum>();
  for (const amount of amounts) {
    const { kind, low, high } = amount;
    const sum = sums.get(idOfKind(kind)) ?? { kind, low: 0, high: 0, units: [] };
    const units = 'units' in amount ? amount.units : amount.unit ? [amount.unit] : [];
    sums.set(idOfKind(kind), {
      kind: sum.kind,
      low: sum.low + low,
      high: sum.high + high,
      units: [...new Set([...sum.units, ...units])],
    });
  }
  return [...sums.values()];
}

export function systemOf({ units }: Sum, { measures, usual }: Style): System {
  if (measures !== 'written') return measures;
  const [only, other] = new Set(units.flatMap(({ system }) => system ?? []));
  return only && !other ? only : usual;
}

export const isBySpoon = ({ units }: Sum): boolean => units.length > 0 && units.every(isSpoon);

function unitOf(sum: Sum, system: System): Unit {
  const { kind, high } = sum;
  // 1005g is easier to read than 1.005kg.
  const isSmall = high < 1000 || (high < 2000 && Math.round(high) % 10 > 0);
  if (kind.by === 'pint') return UNITS.pint;
  if (kind.by === 'mass') {
    if (system === 'metric') return isSmall ? UNITS.g : UNITS.kg;
    return high < UNITS.lb.size - 1 ? UNITS.oz : UNITS.lb;
  }
  if (isBySpoon(sum) || (system === 'us' && high < UNITS.cup.size / 4)) {
    const isWholeSpoons = Math.abs(high - roundTo(high, UNITS.tbsp.size / 2)) < 0.1;
    return high >= 60 || (high >= 15 && isWholeSpoons) ? UNITS.tbsp : UNITS.tsp;
  }
  if (system === 'us') return UNITS.cup;
  return isSmall ? UNITS.ml : UNITS.litre;
}

/** To the nearest eighth or third, which is as fine as a kitchen measures. */
function fraction(value: number): string {
  const [near = value] = [1 / 8, 1 / 3]
    .map((step) => roundTo(value, step))
    .sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
  if (near === 0) return formatDecimal(value, 1);
  const part = near - Math.floor(near + 1e-6);
  return `${Math.floor(near + 1e-6) || ''}${part > 1e-6 ? formatFraction(part) : ''}`;
}

/** "250g", "1½ cups", "3 x 400g tins" or "2 large". */
export function writeSum(sum: Sum, style: Style): string {
  const { kind, low, high } = sum;
  const range = (write: (amount: number) => string): string => [...new Set([low, high].map(write))].join('-');
  if (kind.by === 'count') {
    const noun = kind.portion ?? kind.part;
    const pack = kind.pack && `x ${kind.pack.text}`;
    const words = [range(fraction), pack, kind.size, noun && (high > 1.06 ? plural : singular)(noun)];
    return convertLine(words.filter(Boolean).join(' '), pack ? style.measures : 'written');
  }
  const unit = unitOf(sum, systemOf(sum, style));
  const isMetric = unit.system === 'metric';
  const figures = range((amount) =>
    isMetric ? formatDecimal(amount / unit.size, unit.size > 1 ? 4 : 2) : fraction(amount / unit.size),
  );
  const isWord = unit === UNITS.litre || unit === UNITS.cup || unit === UNITS.pint;
  const symbol = isWord && figures !== '1' && high > unit.size ? plural(unit.symbol) : unit.symbol;
  return [figures + (isMetric && !isWord ? '' : ' ') + symbol, kind.part].filter(Boolean).join(' ');
}
