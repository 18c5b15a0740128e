import { readAmounts } from '../amounts/readAmounts';
import { findQuantities } from '../amounts/quantities';
import { UNITS, type Unit } from '../amounts/units';
import { foodWords } from '../foods/foodWords';
import { readFood, type Food } from '../foods/readFood';
import type { Line } from './list';
import { productOf, type Product } from './products';

/** What an amount is an amount of. Amounts of one kind can be added up. */
export interface Kind {
  /** `whole` is a line that is passed on as it stands, and `some` has no amount. */
  by: 'mass' | 'volume' | 'pint' | 'count' | 'whole' | 'some';
  /** "tin" */
  portion?: string;
  /** Of each portion, in grams or millilitres if it can be read. */
  pack?: { text: string; size?: number };
  size?: string;
  part?: string;
  /** The line, or for `some`, what it is for. */
  text?: string;
}

/** One line's call on one product. */
export interface Need {
  line: Line;
  product: Product;
  kind: Kind;
  /** In grams, millilitres or a count. */
  low: number;
  high: number;
  unit?: Unit;
}

const SEASONING = String.raw`(?:(?:fine|flaky|coarse|sea|kosher|fresh|freshly|ground|cracked|black|white) )*`;
const SALT_AND_PEPPER = new RegExp(
  String.raw`^(?:(?:a )?(?:pinch|dash) (?:of )?)?(${SEASONING}salt)(?:,? and |, | ?[&+/] ?)(${SEASONING}pepper)(?=$|[,.]| \(| to | as | for )`,
  'i',
);

/** A line for each thing in "Salt and pepper", "2 eggs plus 1 yolk" or "2 tbsp oil, plus 1 tsp for the tin". */
export function splitLine(text: string): string[] {
  const seasonings = SALT_AND_PEPPER.exec(text);
  if (seasonings) return seasonings.slice(1);

  const [, first, second] = /^([^()]+?),? (?:plus|\+) (\p{N}[^+]*)$/u.exec(text) ?? [];
  if (!first || !second) return [text];
  const [a, b] = [first, second].map((piece) => readAmounts(piece).amounts[0]);
  if (!a || !b) return [text];
  const [before, after] = [first.slice(a.end).trim(), second.slice(b.end).trim()];
  if (!before) return after ? [`${first} ${after}`, second] : [text];
  if (/^(?:$|(?:extra|more|for|to)\b)/.test(after))
    return [first, `${second.slice(0, b.end)} ${readFood(first).name}`];
  return [first, second.replace(/(?<!egg )\b(?=yolks?\b)/, 'egg ')];
}

/** Whether reading the line as one amount of one thing would lose something, or be a guess. */
function isBeyondReading(text: string, name: string): boolean {
  const { amounts, doubtful } = readAmounts(text);
  const outside = (start: number): string => text.slice(0, start).replace(/\([^()]*\)/g, '');
  const startsAnother = ({ start, end }: { start: number; end: number }): boolean =>
    /^[^(]*(?:[,;&+]|\b(?:and|or|plus)) $/i.test(outside(start)) && /^ \p{L}/u.test(text.slice(end));
  return (
    !!doubtful ||
    (amounts.slice(1).some(startsAnother) && !/\bdivided\b/.test(text)) ||
    /\beach\b.*\band\b/i.test(text) ||
    /^(?:to|or|and|x|plus|per|by|in)\b|^\P{L}|\s\p{N}+(?:\s|$)/iu.test(name.replace(/^\d+%|^00 /, 'a')) ||
    (amounts.length > 0 && name === text)
  );
}

function packOf(text: string): Kind['pack'] {
  const [{ low = 0, high, unit } = {}] = findQuantities(text);
  const isPlain = unit && unit.dimension !== 'length' && high === undefined;
  return { text, size: isPlain ? Math.round(low * unit.size) : undefined };
}

/** Also finds the portions that only a shopper cares about: "1 garlic head", "1 (14 oz) tinned tomatoes". */
function readPortion(text: string): Food {
  const food = readFood(text);
  if (food.portion || food.amount?.unit) return food;
  const [, thumb, ofThumb] = /^(thumb)s?(?: of)? (.+)/i.exec(food.name) ?? [];
  const [, ofHead, head] = /^(garlic) (head|bulb)s?$/i.exec(food.name) ?? [];
  const tin = food.packSize && /\b(tin|can)ned\b/.exec(food.name)?.[1];
  return { ...food, name: ofThumb ?? ofHead ?? food.name, portion: (thumb ?? head ?? tin)?.toLowerCase() };
}

function readNeed(line: Line): Need {
  const { text, factor } = line;
  const { name, amount, packSize, portion } = readPortion(text);
  const unit = amount?.unit;
  const isTinned =
    /^(?:tin|can|jar)$/.test(portion ?? '') || (!!unit && /\((?:\S+ )?(?:tin|can)s?\)/.test(text));
  const product = productOf(name, { isTinned, isCounted: !!amount && !unit && !portion });
  const need = { line, product, low: factor, high: factor };

  // In "6 bone-in, skin-on thighs" the name goes on after the comma.
  if (product.aisle === 'Anything else' && !text.replace(/\s*\(.*|\W+$/, '').endsWith(name)) {
    const whole = productOf(text.slice(Math.max(0, text.indexOf(name))), { isTinned, isCounted: false });
    if (whole.aisle !== product.aisle || /(?:ed|-in)$/.test(name))
      return { ...need, product: whole, kind: { by: 'whole', text } };
  }
  if (isBeyondReading(text, name) || unit?.dimension === 'length')
    return { ...need, kind: { by: 'whole', text } };
  const { part, size } = product;
  if (!amount && !packSize && !portion)
    return { ...need, kind: { by: 'some', text: /\bfrying\b/i.test(text) ? 'for frying' : undefined } };

  const each = (unit?.size ?? 1) * factor;
  const amounts = { low: (amount?.low ?? 1) * each, high: (amount?.high ?? amount?.low ?? 1) * each, unit };
  if (unit) {
    // A pint may be British or American, so it adds only to pints.
    const by = unit === UNITS.pint ? 'pint' : unit.dimension;
    return {
      ...need,
      ...amounts,
      kind: { by, part: /^(?:sprig|leaf)$/.test(part ?? '') ? undefined : part },
    };
  }
  const pack = packSize ? packOf(packSize) : undefined;
  // "Juice of 1 lemon" and "1 lemon, juiced" are both a lemon.
  const counted = /^(?:juice|zest)$/.test(part ?? '') ? undefined : part;
  const kind: Kind = portion ? { by: 'count', portion, pack } : { by: 'count', pack, size, part: counted };
  return { ...need, ...amounts, kind };
}

/** A typed item is added to others only if that loses none of its words. */
function readTyped(line: Line): Need {
  const need = readNeed(line);
  const { product, kind } = need;
  const { amount, packSize = '', portion = '' } = readFood(line.text);
  const read = [product.name, product.size, product.part, packSize, portion, 'x of'];
  const kept = foodWords([...read, line.text.slice(amount?.start ?? 0, amount?.end ?? 0)].join(' '));
  const isPlain = foodWords(line.text).every((word) => kept.includes(word));
  if (isPlain && kind.by !== 'whole' && kind.by !== 'some') return need;
  const key = `typed ${foodWords(line.text).join(' ') || line.text}`;
  return { line, product: { ...product, key }, kind: { by: 'whole', text: line.text }, low: 1, high: 1 };
}

const MOST_REMEMBERED = 5000;
const remembered = new Map<string, Need>();

/** Every tick adds the list up afresh, so each line is read only once. */
export function needOf(line: Line): Need {
  const id = JSON.stringify([line.text, line.factor, line.from === undefined]);
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const need = remembered.get(id) ?? (line.from === undefined ? readTyped(line) : readNeed(line));
  remembered.set(id, need);
  return { ...need, line };
}
