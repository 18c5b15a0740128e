import { ABOUT_PORTIONS, AFTER, BARE_UNIT, BEFORE, BETWEEN } from './cues';
import { describesPurpose, isDoubtful, isNeverAnAmount, isWordForAnAmount } from './numberRoles';
import { findQuantities, surroundings, type Quantity } from './quantities';
import { isSpoon } from './units';

export interface Amount extends Quantity {
  /** The size of each thing that it counts. */
  pack?: Quantity;
}

export interface Amounts {
  /** The quantities that grow with the recipe. The first is the line's own amount. */
  amounts: Amount[];
  /** The size of each thing counted, as in "2 x 400g tins". With no `amounts`, there is one of them. */
  pack?: Quantity;
  /** A number whose meaning is unclear. Such a line has no `amounts`. */
  doubtful?: string;
}

/** Beyond this a line is prose, and nobody can say which of its numbers are amounts. */
const LONGEST_LINE = 1000;

/** Whether a quantity that follows the line's own amount grows with it. */
function growsToo(line: string, quantity: Quantity, first: Quantity, pack?: Quantity): boolean {
  const { before, after } = surroundings(line, quantity);
  if (AFTER.each.test(after) || BEFORE.each.test(before)) return false;
  if (!quantity.unit) return BEFORE.link.test(before);
  if (AFTER.total.test(after)) return true;
  const between = line.slice(first.end, quantity.start);
  const counted = line.slice((pack ?? first).end, quantity.start);
  // No packet is sold by the spoonful: in "1 packet (2¼ tsp)", that is the same amount again.
  const sizesContainer =
    !first.unit &&
    !isSpoon(quantity.unit) &&
    AFTER.containers.test(counted) &&
    !/\b(?:plus|or|and)\b/.test(between);
  return (
    !sizesContainer && !AFTER.vessel.test(after) && !AFTER.holder.test(after) && !BEFORE.times.test(before)
  );
}

/** "400g tin", but not "200g pieces". */
function sizesOnePack(line: string, quantity: Quantity): boolean {
  const holder = quantity.unit?.system && AFTER.holder.exec(line.slice(quantity.end))?.[0];
  return !!holder && !holder.endsWith('s');
}

function packAfter(line: string, count: Quantity, quantities: Quantity[]): Quantity | undefined {
  const next = quantities.find(({ start }) => start >= count.end);
  if (count.unit || !next?.unit) return undefined;
  const between = line.slice(count.end, next.start);
  const isSameAgain = isSpoon(next.unit) && between.includes('(');
  return BETWEEN.countAndSize.test(between) && !isSameAgain ? next : undefined;
}

/** Whether two quantities are one amount in two systems: "400g/14oz", "400g (14oz)". */
export function areTwins(line: string, first: Quantity, second: Quantity): boolean {
  const between = line.slice(first.end, second.start);
  return !!first.unit && !!second.unit && BETWEEN.twins.test(between);
}

/** Sorts the numbers in an ingredient line into those that scale and those that do not. */
export function readAmounts(line: string): Amounts {
  if (line.length > LONGEST_LINE) return { amounts: [], doubtful: /\p{N}+/u.exec(line)?.[0] };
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
  if (opener && BEFORE.opening.test(line.slice(0, opener.start)) && sizesOnePack(line, opener)) {
    return { amounts: [], pack: opener };
  }

  const first = candidates.find((quantity) => !describesPurpose(line, quantity));
  if (!first) return { amounts: [], doubtful: BARE_UNIT.exec(line)?.[0] };

  const pack = packAfter(line, first, all);
  const { before, after } = surroundings(line, first);
  const isPlaced =
    first.unit ||
    pack ||
    BEFORE.opening.test(before) ||
    BEFORE.link.test(before) ||
    AFTER.clauseEnd.test(after);
  if (AFTER.rate.test(after)) return { amounts: [] };
  if (!isPlaced) return doubt(first);
  if (sizesOnePack(line, first)) return { amounts: [], pack: first };

  const others = candidates.filter(
    (quantity) =>
      quantity.start > first.start &&
      quantity !== pack &&
      !(pack && areTwins(line, pack, quantity)) &&
      growsToo(line, quantity, first, pack),
  );
  const amounts = [first, ...others].map((amount) => ({ ...amount, pack: packAfter(line, amount, all) }));
  return { amounts, pack };
}

/** The weights and volumes in a step that grow with the recipe: not those of a pan, or of each portion. */
export function readStepAmounts(step: string): Quantity[] {
  return findQuantities(step).filter((quantity) => {
    const { before, after } = surroundings(step, quantity);
    const sentence = `${before.split(/[.;!?]\s/).at(-1)} ${after.split(/[.;!?](?:\s|$)/)[0]}`;
    const isPortion = ABOUT_PORTIONS.test(sentence);
    if (!quantity.unit || quantity.isInWords || Number.isNaN(quantity.low) || isPortion) return false;
    return !isNeverAnAmount(step, quantity) && !AFTER.vessel.test(after) && !AFTER.holder.test(after);
  });
}
