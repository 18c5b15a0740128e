import { COUNTED } from './inflect';
import { findQuantities, surroundings, type Quantity } from './quantities';
import { CONTAINER, PORTION, QUALIFIER, SECOND_MEASURE } from './units';

export interface Amounts {
  /** The quantities that grow with the recipe. The first is the line's own amount. */
  amounts: Quantity[];
  /** The size of each thing counted, as in "2 x 400g tins". With no `amounts`, there is one of them. */
  pack?: Quantity;
  /** A number whose meaning is unclear. Such a line has no `amounts`. */
  doubtful?: string;
}

const pattern = (source: string): RegExp => new RegExp(source, 'iu');

const OPENING = pattern(
  String.raw`^[^\p{L}\p{N}]*(?:(?:about|approx|approximately|around|roughly|ca|up to|at least|an?|scant|generous|good|optional|makes|serves|yields?|the|finely|freshly|grated|pared|squeezed|juice|zest|rind|peel|seeds|leaves|and|of|from)[^\p{L}\p{N}]+)*$`,
);
const NEVER_AFTER = pattern(
  String.raw`\b(?:into(?: about)?|type|tipo|no\.?|number|size|grade|mark|gas|step|note|page|every|per|omega-?)\s*$`,
);
const NEVER_BEFORE = pattern(
  String.raw`^(?:\s*(?:%|°|º|℃|℉|(?:deg(?:ree)?s?|[cf]|percent|per ?cent|proof|spices?|up|sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?|h|days?|nights?|weeks?|months?|years?|times|k?cal(?:orie)?s?|watts?|count|ct)\b)|-(?!ish)\p{L}|:\d|(?:st|nd|rd|th)\b| (?:and|&) half)`,
);
const DIMENSIONS = pattern(
  String.raw`^\s?(?:[x×]|by)\s?[\d.½]+\s?(?:(?:[x×]\s?[\d.]+\s?)?-?(?:cm|mm|in\b|inch|["″”])|(?:\p{L}+ ){0,2}(?:pan|dish|tray)\b)`,
);
const VESSEL = pattern(
  String.raw`^\)?\s(?:(?!of |in |for |to |into )\p{L}+\s){0,2}(?:tin|pan|dish|bowl|basin|mould|mold|pot|saucepan|ramekin|casserole|jar|can|oven)(?:e?s)?\b`,
);
const PER_ITEM = /^[^,;()\d]{0,20}\b(?:each|apiece|per)\b|^\)\s?each\b/i;
const HOLDER = pattern(
  String.raw`^(?:${SECOND_MEASURE})?\)?\s(?:(?:${QUALIFIER})\s)?(?:${CONTAINER}|(?:piece|knob|chunk|stick|length)s?)\b`,
);
const COUNTS_CONTAINERS = pattern(String.raw`^\s(?:(?:${QUALIFIER})\s)?(?:${CONTAINER})\b`);
const COUNTABLE = pattern(
  String.raw`^\s(?:(?:${QUALIFIER}|ripe|red|green|bay)\s)*(?:${PORTION}|${COUNTED}|dozen)(?:$|[,\s])`,
);
const VAGUE = /^\s(?:\w+\s)?(?:pinch|dash|splash|drop|knob|dollop)\b/i;
const BEFORE_PACK = pattern(
  String.raw`^\s*(?:(?:${QUALIFIER})\s)?(?:[x×*]|[-–,]?|\((?:about |approx\.? |~)?)\s*$`,
);
const LINKED =
  /(?:\b(?:plus|and|or|about|approx\.?|roughly|around|from|of|with)|[+&(,;:=~/|–—-]|[\s(][x×])\s*$/i;
const ENDS_CLAUSE = pattern(String.raw`^\s*(?:$|[,;()]|(?:${QUALIFIER}|${PORTION}|nos?|pcs?)\b)`);

/** Times, temperatures, percentages, sizes, and numbers that are part of a name. */
function isNeverAnAmount(line: string, quantity: Quantity): boolean {
  const { before, after } = surroundings(line, quantity);
  if (quantity.unit?.dimension === 'length' || NEVER_AFTER.test(before)) return true;
  if (quantity.unit) return quantity.gap === '-';
  const isGrade = /^0+$/.test(line.slice(quantity.start, quantity.end));
  const isSecondDimension = /\d\s?[x×]\s?$/.test(before);
  const isDimension = DIMENSIONS.test(after) && (quantity.low > 6 || !OPENING.test(before));
  return isGrade || isSecondDimension || isDimension || NEVER_BEFORE.test(after);
}

function isWordForAnAmount(line: string, quantity: Quantity, next: Quantity | undefined): boolean {
  const { before, after } = surroundings(line, quantity);
  const isArticle = /^an?$/i.test(line.slice(quantity.start, quantity.numberEnd));
  if (!OPENING.test(before))
    return !isArticle && /\b(?:plus|or|of|and) $/.test(before) && (!!quantity.unit || COUNTABLE.test(after));
  if (!isArticle || quantity.unit) return /^[\s,]|^$/.test(after);
  if (next?.unit && next.start === quantity.end + 1) return HOLDER.test(line.slice(next.end));
  return COUNTABLE.test(after) && !VAGUE.test(after);
}

/** "2/3 carrots" may be two or three of them, and "1 500 g flour" may be one bag or a kilo and a half. */
function isDoubtful(line: string, { low, unit, start }: Quantity): boolean {
  const text = line.slice(start, start + 40);
  return (
    Number.isNaN(low) ||
    (!unit &&
      /^(?:(?:2\/3|3\/4|4\/5|5\/6) \w+[^su]s\b|1 \d{3}\s?(?:g|ml) \w+$|\d+ \d+ [a-z]{4,}(?<!ounce|pound|gram|inch)\b)/i.test(
        text,
      ))
  );
}

/** Whether a quantity that follows the line's own amount grows with it. */
function growsToo(line: string, quantity: Quantity, first: Quantity, pack?: Quantity): boolean {
  const { before, after } = surroundings(line, quantity);
  if (PER_ITEM.test(after) || /\beach (?:about |weighing )*$/i.test(before)) return false;
  if (!quantity.unit) return LINKED.test(before);
  if (/^[^,;()]{0,12}\b(?:total|in all|altogether)\b/i.test(after)) return true;
  const between = line.slice(first.end, quantity.start);
  const counted = pack ? line.slice(pack.end, quantity.start).replace(/^\)/, '') : between;
  const sizesContainer =
    !first.unit && COUNTS_CONTAINERS.test(counted) && !/\b(?:plus|or|and)\b/.test(between);
  return !sizesContainer && !VESSEL.test(after) && !HOLDER.test(after) && !/\d\s?[x×]\s?$/.test(before);
}

/** "400g tin", but not "200g pieces". */
function sizesOnePack(line: string, quantity: Quantity): boolean {
  const holder = quantity.unit?.system && HOLDER.exec(line.slice(quantity.end))?.[0];
  return !!holder && !holder.endsWith('s');
}

function packAfter(line: string, count: Quantity, quantities: Quantity[]): Quantity | undefined {
  const next = quantities.find(({ start }) => start >= count.end);
  return !count.unit && next?.unit && BEFORE_PACK.test(line.slice(count.end, next.start)) ? next : undefined;
}

/** Whether two quantities are one amount in two systems: "400g/14oz", "400g (14oz)". */
export function areTwins(line: string, first: Quantity, second: Quantity): boolean {
  const between = line.slice(first.end, second.start);
  return !!first.unit && !!second.unit && /^\s?(?:[/|]\s?|\((?:about |approx\.? |~)?)$/.test(between);
}

/** Sorts the numbers in an ingredient line into those that scale and those that do not. */
export function readAmounts(line: string): Amounts {
  const all = findQuantities(line).filter(
    (quantity, index, found) => !quantity.isInWords || isWordForAnAmount(line, quantity, found[index + 1]),
  );
  const candidates = all.filter((quantity) => !isNeverAnAmount(line, quantity));
  const doubt = (quantity: Quantity): Amounts => ({
    amounts: [],
    doubtful: line.slice(quantity.start, quantity.end),
  });
  const unclear = candidates.find((quantity) => isDoubtful(line, quantity));
  if (unclear) return doubt(unclear);

  const [opener] = all;
  if (opener && OPENING.test(line.slice(0, opener.start)) && sizesOnePack(line, opener)) {
    return { amounts: [], pack: opener };
  }

  const first = candidates.find((quantity) => {
    const { before, after } = surroundings(line, quantity);
    return !(
      /\b(?:a|an|the|for|in)\s$/i.test(before) &&
      !OPENING.test(before) &&
      (!quantity.unit || VESSEL.test(after))
    );
  });
  if (!first) return { amounts: [] };

  const pack = packAfter(line, first, all);
  const { before, after } = surroundings(line, first);
  const isPlaced =
    first.unit || pack || OPENING.test(before) || LINKED.test(before) || ENDS_CLAUSE.test(after);
  if (!isPlaced) return doubt(first);
  if (sizesOnePack(line, first)) return { amounts: [], pack: first };

  const others = candidates.filter(
    (quantity) =>
      quantity.start > first.start &&
      quantity !== pack &&
      !(pack && areTwins(line, pack, quantity)) &&
      growsToo(line, quantity, first, pack),
  );
  return { amounts: [first, ...others], pack };
}

/** The weights and volumes in a step that grow with the recipe: not those of a pan, or of each portion. */
export function readStepAmounts(step: string): Quantity[] {
  return findQuantities(step).filter((quantity) => {
    const { before, after } = surroundings(step, quantity);
    const sentence = `${before.split(/[.;!?]\s/).at(-1)} ${after.split(/[.;!?](?:\s|$)/)[0]}`;
    const isPortion = /\b(?:each(?! side)|every|per|apiece|at a time|balls?|portions?|repeat)\b/i.test(
      sentence,
    );
    if (!quantity.unit || quantity.isInWords || Number.isNaN(quantity.low) || isPortion) return false;
    return !isNeverAnAmount(step, quantity) && !VESSEL.test(after) && !HOLDER.test(after);
  });
}
