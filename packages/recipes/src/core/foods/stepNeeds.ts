import { findMeasures } from '../amounts/measures';
import type { Recipe } from '../recipe';
import { readClaims, takesNone, type Claim } from './claims';
import { findGroupReferences } from './groupMentions';
import { createMentionFinder, type Mention } from './mentions';
import { isWater, readFood } from './readFood';
import { isSettled, resolveReferences, type Reference } from './resolveMentions';
import { isDividable, settleShares, type Ingredient, type Use } from './shares';

/** An ingredient that a step calls for. */
export interface Need {
  /** The list's line, or the amount and name that the writer marked. */
  line: string;
  /** How much of the line, from 0 to 1. It is missing when that is not certain. */
  share?: number;
  /** The part of the dish, where the line's food is listed twice. */
  heading?: string;
  isFixed?: boolean;
}

type Source = Pick<Recipe, 'groups' | 'steps' | 'stepExtras'>;

/** "In salted water" and "a mug of the water" are not the water in the list, which must be "the water" or measured. */
function isTapWater(step: string, { start, end, claim }: Reference): boolean {
  if (/salted|cooking|soaking/.test(step.slice(start, end)) || takesNone(claim)) return true;
  if (claim.kind === 'some') return !claim.isInherited && !/ the $/.test(step.slice(0, start));
  return (
    claim.kind === 'plain' &&
    !claim.hasArticle &&
    (/\b(?:in|with|under) $/.test(step.slice(0, start)) || /^ if\b/.test(step.slice(end)))
  );
}

function findReferences(steps: string[], findMentions: (step: string) => Mention[]): Reference[] {
  const references = steps.flatMap((text, step) => {
    const mentions = findMentions(text);
    const claims = readClaims(text, mentions);
    return mentions.flatMap((mention, at) => {
      const claim = claims[at];
      const reference = claim && { ...mention, step, claim };
      return reference && !(isWater(mention.noun) && isTapWater(text, reference)) ? reference : [];
    });
  });
  // Once the list's water is in the dough, "drop them into the water" means a pan of it.
  const firstWater = references.find(({ noun }) => isWater(noun));
  return references.filter(
    (each) =>
      each === firstWater ||
      !isWater(each.noun) ||
      !/\b(?:in|into|from) the $/.test(steps[each.step]?.slice(0, each.start) ?? ''),
  );
}

function markedClaim(amount: string | undefined): Claim {
  if (!amount) return { kind: 'plain', hasArticle: false };
  const [quantity] = findMeasures(amount);
  return quantity ? { kind: 'stated', quantity } : { kind: 'some' };
}

/** Every claim that may be on an ingredient. One that may be on another instead counts as a part of unknown size. */
function usesOf(
  index: number,
  ingredient: Ingredient,
  references: Reference[],
  { steps, stepExtras }: Source,
): Use[] {
  const uses: Use[] = [];
  steps.forEach((text, step) => {
    const marks = stepExtras[step]?.uses?.filter((use) => use.index === index) ?? [];
    const found =
      marks.length > 0
        ? []
        : references.filter((each) => each.step === step && each.candidates.includes(index));
    // "Mix the dry ingredients" may take most of the sugar, and leave a later step only a dusting.
    const mayBeTaken = /\b(?:ingredients|everything)\b/i.test(text) && isDividable(ingredient);
    if (mayBeTaken && uses.length + found.length + marks.length === 0 && !stepExtras[step]?.uses)
      uses.push({ step, claim: { kind: 'some' } });
    uses.push(...marks.map(({ amount }) => ({ step, claim: markedClaim(amount) })));
    for (const reference of found) {
      const { claim } = reference;
      const isEcho = takesNone(claim) || (claim.kind === 'plain' && uses.length > 0);
      uses.push({ step, claim: isSettled(reference) || isEcho ? claim : { kind: 'some' } });
    }
  });
  return uses;
}

/**
 * For each step, the ingredients that it uses. The writer's marks are exact. Otherwise a step has a share of an
 * ingredient only if it surely names that one, and the shares of all the steps add up to the whole.
 */
export function findStepNeeds(recipe: Source): Need[][] {
  const { groups, steps, stepExtras } = recipe;
  const ingredients = groups.flatMap(({ heading, ingredients: lines }) =>
    lines.map((line) => ({ ...readFood(line), line, heading })),
  );
  const headings = steps.map((_, step) =>
    steps
      .slice(0, step + 1)
      .map((__, at) => stepExtras[at]?.heading)
      .findLast(Boolean),
  );
  const method = { ingredients, steps, headings };
  const findMentions = createMentionFinder(ingredients);
  const named = findReferences(steps, findMentions);
  resolveReferences(method, named);
  const references = [...named, ...findGroupReferences(method, named, findMentions)].sort(
    (a, b) => a.step - b.step || a.start - b.start,
  );
  const shares = ingredients.map((each, index) =>
    settleShares(each, usesOf(index, each, references, recipe)),
  );

  function toNeed(index: number, step: number): Need {
    const { line = '', name, heading, amount, packSize } = ingredients[index] ?? {};
    const isTwin = ingredients.filter((other) => other.name === name).length > 1;
    const hasAmount = !!amount || !!packSize || /\p{N}/u.test(line);
    const share = hasAmount ? shares[index]?.get(step) : 1;
    return { line, share: share && share > 0.995 ? 1 : share, heading: isTwin ? heading : undefined };
  }

  /** "The salt" is one of two lines of salt, but "more salt" may be neither. Olive oil or sesame oil would be a guess. */
  function shown(reference: Reference): number[] {
    const names = new Set(reference.candidates.map((index) => ingredients[index]?.name.toLowerCase()));
    const { kind } = reference.claim;
    return kind !== 'aside' && (isSettled(reference) || (names.size === 1 && kind !== 'some'))
      ? reference.candidates
      : [];
  }

  return steps.map((_, step) => {
    const marks = stepExtras[step]?.uses;
    if (!marks) {
      const indexes = references.filter((each) => each.step === step).flatMap(shown);
      const needs = [...new Set(indexes)].map((index) => toNeed(index, step));
      // "Salt", listed twice, is shown once.
      return needs.flatMap((need) => {
        const twins = needs.filter(({ line, heading }) => line === need.line && heading === need.heading);
        return /\p{N}/u.test(need.line) || twins[0] === need ? need : [];
      });
    }
    return marks.map(({ name, amount, index, isFixed }) => {
      if (amount) return { line: `${amount} ${name}`, share: 1, isFixed };
      return index === undefined ? { line: name, share: 1 } : toNeed(index, step);
    });
  });
}
