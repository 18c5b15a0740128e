import { applyEdits, type Edit } from '../richText';
import { AFTER, DOUBTFUL_COUNT } from './cues';
import { plural } from './inflect';
import { unitFor, writeAmount, type System } from './kitchenUnits';
import { readNumber } from './numbers';
import { findQuantities, surroundings, type Quantity } from './quantities';
import { areTwins } from './readAmounts';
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

function convertQuantity(text: string, quantity: Quantity, from: Unit, system: System): Edit[] {
  const { low, high, separator, gap, end } = quantity;
  const { before, after } = surroundings(text, quantity);
  const amounts = (high === undefined ? [low] : [low, high]).map((value) => value * from.size);
  const unit = unitFor(Math.max(...amounts), from.dimension, system);
  const numbers = amounts.map((amount) => writeAmount(amount, unit));
  const sides = sharedSides(before, quantity);
  const start = quantity.start - sides.length;
  const figures =
    sides.replace(/[\d.]+/g, (side) => writeAmount(Number(side) * from.size, unit)) + numbers.join(separator);

  const isWord = unit === UNITS.cup || unit === UNITS.litre || unit === UNITS.inch;
  const describesNoun = gap === '-' || (unit === UNITS.inch && !MEASURES_NO_NOUN.test(after));
  const isMany = isWord && !describesNoun && readNumber(numbers.at(-1) ?? '').value > 1;
  const space = isWord && describesNoun ? '-' : isWord || system === 'us' ? ' ' : '';
  // Without it, "1 400g tin" would become "1 14 oz tin".
  const times = /^\p{N}{1,2} $/u.test(before) ? 'x ' : '';
  const edit = { start, end, text: times + figures + space + (isMany ? plural(unit.symbol) : unit.symbol) };

  const article = /\b[Aa](n?) $/.exec(text.slice(Math.max(0, start - 4), start))?.[1];
  if (article === undefined) return [edit];
  const letter = /^(?:8|1[18](?!\d))/.test(figures) ? 'n' : '';
  return [{ start: start - 1 - article.length, end: start - 1, text: letter }, edit];
}

/** Of "100g/3½oz" or "1 cup (120g)", keeps the writer's own figure in the wanted system. */
function keepTwin(text: string, first: Quantity, second: Quantity, system: System): Edit | undefined {
  const kept = [first, second].find(({ unit }) => unit?.system === system);
  const isBracketed = text.slice(first.end, second.start).search(/[([]/) >= 0;
  if (!kept || !first.unit?.system || !second.unit?.system || first.unit.system === second.unit.system)
    return undefined;
  if (isBracketed && !/[)\]]/.test(text.charAt(second.end)))
    return { start: first.start, end: second.end, text: text.slice(first.start, second.end) };
  return {
    start: first.start,
    end: second.end + Number(isBracketed),
    text: text.slice(kept.start, kept.end),
  };
}

/** Groups the quantities that say the same thing: "2 cups (250g/9oz)". */
function toEquivalents(text: string, quantities: Quantity[]): Quantity[][] {
  const groups: Quantity[][] = [];
  quantities.forEach((quantity, index) => {
    const previous = quantities[index - 1];
    if (previous && areTwins(text, previous, quantity)) groups.at(-1)?.push(quantity);
    else groups.push([quantity]);
  });
  return groups;
}

/** Whether a figure in the other system would be a guess. */
function isUnsafe(text: string, quantity: Quantity): boolean {
  const { unit, low, start } = quantity;
  const { after } = surroundings(text, quantity);
  // Ounces are too coarse for a few grams of yeast.
  if (unit?.dimension === 'mass' && unit.system === 'metric' && low * unit.size < 3) return true;
  if (start === 2 && DOUBTFUL_COUNT.test(text)) return true;
  if (unit === UNITS.cup && AFTER.bakeware.test(after)) return true;
  return (unit === UNITS.oz && AFTER.drink.test(after)) || AFTER.moreNumber.test(after);
}

function convertEquivalents(text: string, group: Quantity[], system: System): Edit | Edit[] {
  const [first, second, third] = group;
  const twin = first && second && !third && keepTwin(text, first, second, system);
  if (twin) return twin;
  return group.flatMap((quantity) => {
    const { unit } = quantity;
    const isGiven = group.some(
      ({ unit: other }) => other?.system === system || (isSpoon(other) && unit?.dimension === 'volume'),
    );
    return unit?.system && !isGiven && !isUnsafe(text, quantity)
      ? convertQuantity(text, quantity, unit, system)
      : [];
  });
}

export function convertEdits(text: string, measures: Measures): Edit[] {
  if (measures === 'written') return [];
  const temperatures = temperatureEdits(text, measures === 'metric');
  const temperatureEnds = new Set(temperatures.map(({ end }) => end));
  const quantities = findQuantities(text).filter(
    ({ unit, low, isInWords, start, numberEnd, end }) =>
      unit &&
      low > 0 &&
      !temperatureEnds.has(end) &&
      !(isInWords && /^an?$/i.test(text.slice(start, numberEnd)) && start > 0),
  );
  const edits = toEquivalents(text, quantities).flatMap((group) => convertEquivalents(text, group, measures));
  return [...edits, ...temperatures];
}

/** Rewrites the measures and temperatures in an ingredient or step. A weight always stays a weight. */
export function convertLine(line: string, measures: Measures): string {
  return applyEdits(line, convertEdits(line, measures));
}
