import { findMeasures } from '../amounts/measures';
import type { Quantity } from '../amounts/quantities';
import { readAmounts } from '../amounts/readAmounts';
import { takesNone, type Claim } from './claims';
import { foodWord } from './foodWords';
import type { Food } from './readFood';

export interface Ingredient extends Food {
  line: string;
  heading?: string;
}

/** A step's claim on one ingredient. */
export interface Use {
  step: number;
  claim: Claim;
}

/** A second "add oil" or "top with cheese" may be more of it, where a second "add the onions" is the same onions. */
const STORE_CUPBOARD =
  /\b(?:salt|oil|butter|ghee|water|sugar|flour|milk|cream|stock|broth|cheese|black pepper)$/i;

export const isDividable = ({ name, amount }: Food): boolean =>
  STORE_CUPBOARD.test(name) || (amount?.unit?.dimension === 'volume' && !amount.unit.system);

/** What part of an ingredient a stated amount is, or NaN if they are measured in different ways. */
export function partOf(
  { line, amount, portion, packSize }: Ingredient,
  stated: Quantity,
  statedPortion?: string,
): number {
  const wholes = findMeasures(line).find(({ start }) => start === amount?.start)?.parts ?? [];
  const alike = wholes.filter(
    ({ unit, high }) => unit?.dimension === stated.unit?.dimension && high === undefined,
  );
  const whole = alike.find(({ unit }) => unit?.system === stated.unit?.system) ?? alike[0];
  const countsOther =
    !stated.unit &&
    (statedPortion
      ? foodWord(statedPortion) !== portion && !line.includes(foodWord(statedPortion))
      : !!packSize);
  return !whole || countsOther
    ? NaN
    : (stated.low * (stated.unit?.size ?? 1)) / (whole.low * (whole.unit?.size ?? 1));
}

/** The part that each use takes, or NaN. "The rest" is known only after known parts. */
function toParts(ingredient: Ingredient, uses: Use[]): number[] {
  let left = 1;
  return uses.map(({ claim }) => {
    const isRest = claim.kind === 'rest' && left < 0.999;
    const part =
      claim.kind === 'fraction'
        ? claim.part
        : claim.kind === 'stated'
          ? partOf(ingredient, claim.quantity, claim.portion)
          : isRest
            ? left
            : NaN;
    left -= part;
    return part;
  });
}

const addsUp = (parts: number[]): boolean =>
  parts.every((part) => part > 0.001) && Math.abs(parts.reduce((sum, part) => sum + part, 0) - 1) < 0.005;

/**
 * The part of an ingredient that each step takes, by step. It is empty unless the method accounts for the whole,
 * once: in one plain mention, or in parts that add up.
 */
export function settleShares(ingredient: Ingredient, all: Use[]): Map<number, number> {
  const shares = new Map<number, number>();
  const uses = all.filter(({ claim }) => !takesNone(claim));
  const [first, ...later] = uses;
  if (!first) return shares;
  const isPlain = ({ claim }: Use): boolean => claim.kind === 'plain';
  const isSplit = /\b(?:divided|plus|extra|more)\b|\+/i.test(ingredient.line);
  /** Speaks of what has been measured out already. */
  function isEcho({ step, claim }: Use): boolean {
    if (claim.kind !== 'plain' || step === first?.step) return claim.kind === 'plain';
    if (STORE_CUPBOARD.test(ingredient.name)) return false;
    return claim.hasArticle || !claim.isAdded || !(ingredient.amount?.unit ?? ingredient.portion);
  }

  // In "the remaining oil and onion", the onion may be all there is.
  const takesAll = isPlain(first) || (first.claim.kind === 'rest' && first.claim.isInherited);
  if (takesAll && later.every(isEcho)) return isSplit ? shares : shares.set(first.step, 1);
  // Peppers that are grilled together may still be shared out afterwards.
  const isPrepared = first.claim.kind === 'plain' && !first.claim.isAdded && !isDividable(ingredient);
  if (isPrepared && later.some(({ claim }) => claim.kind === 'fraction'))
    return settleShares(ingredient, later.slice(later.findIndex((use) => !isPlain(use))));
  if (takesAll) return shares;

  // Once the parts make a whole, any later plain mention must be an echo.
  const end = uses.findLastIndex((use) => !isPlain(use)) + 1;
  const parts = toParts(ingredient, uses.slice(0, end));
  const { amounts, pack } = readAmounts(ingredient.line);
  const hasOneAmount =
    parts.length === 1 || (!/\bplus\b|\+/.test(ingredient.line) && (amounts.length > 0 || !!pack));
  if (!addsUp(parts) || !hasOneAmount || (parts.length === 1 && isSplit) || !uses.slice(end).every(isEcho))
    return shares;
  uses.slice(0, end).forEach(({ step }, at) => shares.set(step, (shares.get(step) ?? 0) + (parts[at] ?? 0)));
  return shares;
}
