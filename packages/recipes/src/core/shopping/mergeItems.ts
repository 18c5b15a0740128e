import { convertLine, type Measures } from '../amounts/convert';
import { formatFraction } from '../amounts/numbers';
import { readAmounts, type Amount } from '../amounts/readAmounts';
import { scaleLine } from '../amounts/scale';
import { foodWords } from '../foods/foodWords';
import { isWater, readFood, type Food } from '../foods/readFood';
import { AISLES, aisleOf, type Aisle } from './aisles';
import { kindOf, writeSum, type Sum } from './sums';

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

/** These words do not make a food a different thing to buy. */
const SIZE = /^(?:large|medium|small|big|ripe|fresh|cold|hot|warm|finely|roughly)$/;

interface Entry {
  aisle: Aisle;
  sums: Map<string, Sum>;
  /** Lines with no amount to add, or too many. */
  others: string[];
  unmeasured?: string;
  /** The unmeasured part may be a whole bottle. */
  isForFrying?: boolean;
  usedIn: Set<string>;
}

/** "2 eggs, plus 1 yolk", "1 cup oats, 1 cup milk", "1 tsp each salt and cumin" */
function namesSeveralThings(line: string, amounts: Amount[]): boolean {
  const startsNextItem = ({ start, end }: Amount): boolean =>
    /^[^(]*[,;] $/.test(line.slice(0, start)) && /^ \p{L}/u.test(line.slice(end));
  const others = amounts.slice(1);
  return (
    (others.length > 0 && /\b(?:plus|and)\b|[+&]/.test(line)) ||
    others.some(startsNextItem) ||
    /\beach\b.*\band\b/i.test(line)
  );
}

function addLine(entry: Entry, line: string, food: Food, factor: number): void {
  const { amount, packSize, name } = food;
  const { amounts, doubtful } = readAmounts(line);
  if (doubtful || namesSeveralThings(line, amounts)) {
    entry.others.push(
      doubtful && factor !== 1 ? `${line} (× ${formatFraction(factor)})` : scaleLine(line, factor),
    );
    return;
  }
  if (!amount && !packSize) {
    entry.unmeasured ??= name;
    entry.isForFrying ||= /\bfrying\b/i.test(line);
    return;
  }

  const sum = entry.sums.get(kindOf(food)) ?? { ...food, low: 0, high: 0, units: [] };
  const size = (amount?.unit?.size ?? 1) * factor;
  sum.low += (amount?.low ?? 1) * size;
  sum.high += (amount?.high ?? amount?.low ?? 1) * size;
  if (amount?.unit) sum.units.push(amount.unit);
  entry.sums.set(kindOf(food), sum);
}

function toItem(entry: Entry, measures: Measures): ShoppingItem {
  const { aisle, sums, others, unmeasured, isForFrying, usedIn } = entry;
  const parts = [...[...sums.values()].map(writeSum), ...others];
  const andTheRest = (more: string): string[] =>
    unmeasured ? [...parts, parts.length > 0 ? more : unmeasured] : parts;
  const text = andTheRest(isForFrying ? 'more for frying' : 'a little more')
    .map((part) => convertLine(part, measures))
    .join(' + ');
  // Ticks are stored by this id, so its wording must not change.
  return { id: [aisle, ...andTheRest('a little more')].join(), text, usedIn: [...usedIn].filter(Boolean) };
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

const withoutAisle = (id: string): string =>
  id.slice(AISLES.find((aisle) => id.startsWith(`${aisle},`))?.length);

/** Stored ticks as today's ids, so that a tick follows an item that has been moved to another aisle. */
export function currentTicks(aisles: AisleItems[], ticked: string[]): string[] {
  const ids = aisles.flatMap(({ items }) => items.map(({ id }) => id));
  const strays = ticked.filter((id) => !ids.includes(id)).map(withoutAisle);
  return ids.filter((id) => ticked.includes(id) || strays.includes(withoutAisle(id)));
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
