import { convertLine, type Measures } from '../amounts/convert';
import { plural, singular } from '../amounts/inflect';
import { unitFor } from '../amounts/kitchenUnits';
import { formatDecimal, formatFraction } from '../amounts/numbers';
import { readAmounts } from '../amounts/readAmounts';
import { scaleLine } from '../amounts/scale';
import { UNITS, type Unit } from '../amounts/units';
import { foodWords } from '../foods/foodWords';
import { isWater, readFood, type Food } from '../foods/readFood';
import { AISLES, aisleOf, type Aisle } from './aisles';

/** Ingredient lines as written, and what to multiply them by. */
export interface Wanted {
  /** Empty for what the shopper typed in. */
  title: string;
  factor: number;
  lines: string[];
}

interface ShoppingItem {
  /** The same whatever the measures, and new when the amount changes. */
  id: string;
  /** "4 leeks", or "2 carrots + 250g carrots" */
  text: string;
  /** The titles of the recipes that want it. */
  usedIn: string[];
}

export interface AisleItems {
  aisle: Aisle;
  items: ShoppingItem[];
}

/** Amounts of one food that can be added up. They are in grams or millilitres, or else a count. */
interface Sum extends Food {
  low: number;
  high: number;
  units: Unit[];
}

const SIZE = /^(?:large|medium|small|big|ripe|fresh|cold|hot|warm|finely|roughly)$/;

/** Spoons add to spoons and grams to kilos, but never a weight to a volume or a count. */
function kindOf({ amount, name, packSize, portion }: Food): string {
  const unit = amount?.unit;
  if (unit) return unit === UNITS.pint ? unit.symbol : `${unit.dimension} ${unit.system}`;
  const container = portion === 'can' ? 'tin' : portion;
  return [packSize?.replace(/\s/g, ''), container, ...(portion ? [] : foodWords(name))].join(' ');
}

function writeMeasure({ low, high, units }: Sum, smallest: Unit): string {
  const [written = smallest] = units;
  const isMixed = units.some((unit) => unit !== written);
  const spoonOrOwn = smallest === UNITS.tsp && isMixed && high >= 2 * UNITS.tbsp.size ? UNITS.tbsp : smallest;
  const unit =
    smallest.system === 'metric' || (smallest.system && isMixed)
      ? unitFor(high, smallest.dimension, smallest.system)
      : spoonOrOwn;
  const write = (amount: number): string =>
    unit.system === 'metric'
      ? formatDecimal(amount / unit.size, unit.size > 1 ? 4 : 2)
      : formatFraction(amount / unit.size);
  const isWord = /^(?:litre|cup|pint|quart|gallon)$/.test(unit.symbol);
  const symbol = isWord && high > unit.size ? plural(unit.symbol) : unit.symbol;
  return `${[...new Set([low, high].map(write))].join('-')}${unit.system === 'metric' && !isWord ? '' : ' '}${symbol}`;
}

function writeSum(sum: Sum): string {
  const { name, packSize, portion, low, high, units } = sum;
  const [smallest] = units.toSorted((a, b) => a.size - b.size);
  if (smallest) return `${writeMeasure(sum, smallest)} ${name}`;
  const inflect = high > 1.01 ? plural : singular;
  const count = [...new Set([low, high].map(formatFraction))].join('-') + (packSize ? ` x ${packSize}` : '');
  return portion ? `${count} ${inflect(portion)} ${name}` : `${count} ${name.replace(/\p{L}+$/u, inflect)}`;
}

interface Entry {
  aisle: Aisle;
  sums: Map<string, Sum>;
  /** Lines with no amount to add, or too many. */
  others: string[];
  unmeasured?: string;
  usedIn: Set<string>;
}

function addLine(entry: Entry, line: string, food: Food, factor: number): void {
  const { amount, packSize, name } = food;
  const { amounts, doubtful } = readAmounts(line);
  if (doubtful) return void entry.others.push(factor === 1 ? line : `${line} (× ${formatFraction(factor)})`);
  if (amounts.length > 1 && /\bplus\b|\+|\band\b/.test(line))
    return void entry.others.push(scaleLine(line, factor));
  if (/\beach\b.*\band\b/.test(line)) return void entry.others.push(scaleLine(line, factor));
  if (!amount && !packSize) return void (entry.unmeasured ??= name);

  const sum = entry.sums.get(kindOf(food)) ?? { ...food, low: 0, high: 0, units: [] };
  const size = (amount?.unit?.size ?? 1) * factor;
  sum.low += (amount?.low ?? 1) * size;
  sum.high += (amount?.high ?? amount?.low ?? 1) * size;
  if (amount?.unit) sum.units.push(amount.unit);
  entry.sums.set(kindOf(food), sum);
}

function toItem({ aisle, sums, others, unmeasured, usedIn }: Entry, measures: Measures): ShoppingItem {
  const parts = [...[...sums.values()].map(writeSum), ...others];
  if (unmeasured) parts.push(parts.length > 0 ? 'a little more' : unmeasured);
  const text = parts.map((part) => convertLine(part, measures)).join(' + ');
  return { id: [aisle, ...parts].join(), text, usedIn: [...usedIn].filter(Boolean) };
}

/** One list for several recipes, by aisle, with like items added up. Tap water is left off. */
export function mergeItems(wanted: Wanted[], measures: Measures = 'written'): AisleItems[] {
  const entries = new Map<string, Entry>();
  for (const { title, factor, lines } of wanted) {
    for (const line of lines) {
      const food = readFood(line);
      if (title && isWater(food.name)) continue;
      const aisle = aisleOf(food.name, /^(?:tin|can|jar)$/.test(food.portion ?? ''));
      const key = [...foodWords(food.name).filter((word) => !SIZE.test(word)), aisle].join(' ');
      const entry: Entry = entries.get(key) ?? { aisle, sums: new Map(), others: [], usedIn: new Set() };
      addLine(entry, line, food, factor);
      entry.usedIn.add(title);
      entries.set(key, entry);
    }
  }
  const sorted = [...entries].sort(([a], [b]) => a.localeCompare(b, 'en')).map(([, entry]) => entry);
  return AISLES.map((aisle) => ({
    aisle,
    items: sorted.filter((entry) => entry.aisle === aisle).map((entry) => toItem(entry, measures)),
  })).filter(({ items }) => items.length > 0);
}

/** What is still to buy, for a message or a note. */
export function listAsText(aisles: AisleItems[], ticked: string[]): string {
  return aisles
    .map(({ aisle, items }) => [
      aisle,
      ...items.flatMap(({ id, text }) => (ticked.includes(id) ? [] : `- ${text}`)),
    ])
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
