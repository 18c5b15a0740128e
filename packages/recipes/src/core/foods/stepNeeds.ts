import { readNumber } from '../amounts/numbers';
import { findQuantities } from '../amounts/quantities';
import { allIngredients, type Recipe } from '../recipe';
import { createMentionFinder, type Mention } from './mentions';
import { foodWords } from './foodWords';
import { isWater, readFood } from './readFood';

/** An ingredient that a step calls for. */
export interface Need {
  /** Into the recipe's ingredients. */
  index: number;
  /** How much of it, from 0 to 1. `some` is a part of unknown size, and `again` is what an earlier step took. */
  share: number | 'some' | 'again';
}

const FRACTION = /\b((?:an? |one |two |three )?(?:half|thirds?|quarters?))(?: of)? the (?:[\w'’-]+ ){0,2}$/i;
const REST = /\b(?:remaining|rest of the|last of the|other half of the) (?:[\w'’-]+ ){0,2}$/i;
const SOME =
  /\b(?:some|most|a little|a few|a (?:\w+ )?(?:pinch|spoonful|handful|splash|ladleful)|enough)(?: of)?(?: the)? (?:[\w-]+ )?$/i;

/** The part of an ingredient that the words before its name ask for. `left` is NaN when it is unknown. */
function readShare(before: string, line: string, left: number): number {
  const fraction = FRACTION.exec(before)?.[1];
  if (fraction) return readNumber(fraction).value;
  if (REST.test(before)) return left;
  const stated = findQuantities(before).at(-1);
  const { amount } = readFood(line);
  if (
    stated?.unit &&
    stated.unit.dimension !== 'length' &&
    /^ (?:of )?(?:the )?(?:\w+ )?$/.test(before.slice(stated.end))
  ) {
    if (amount?.unit?.dimension !== stated.unit.dimension) return NaN;
    return (stated.low * stated.unit.size) / (amount.low * amount.unit.size);
  }
  return SOME.test(before) ? NaN : left;
}

/** For each step, the ingredients that it names and how much of each it takes. */
export function findStepNeeds(recipe: Pick<Recipe, 'groups' | 'steps' | 'stepExtras'>): Need[][] {
  const lines = allIngredients(recipe);
  const groupOf = recipe.groups.flatMap((group, index) => group.ingredients.map(() => index));
  const names = lines.map((line) => foodWords(readFood(line).name).join(' '));
  const findMentions = createMentionFinder(lines);
  const left = lines.map(() => 1);
  const isUsedUp = (index: number): boolean => (left[index] ?? 0) < 0.001;

  /** Of several that fit: the one in the step's part of the dish, that is not yet used, and comes first. */
  function choose(
    { candidates, start, end }: Mention,
    step: string,
    groups: (number | undefined)[],
  ): number[] {
    const votes = (index: number): number => groups.filter((group) => group === groupOf[index]).length;
    const rank = (index: number): number => (isUsedUp(index) ? 0 : 2) + Math.min(votes(index), 3) * 1.5;
    const [chosen = 0] = candidates.toSorted((a, b) => rank(b) - rank(a));
    // "The peppers" are the red one and the yellow one.
    const word = step.slice(start, end);
    const isCollective =
      (/s$|^season$/i.test(word) || /\b(?:both|all the)\b[\w ]{0,10} $/i.test(step.slice(0, start))) &&
      !names[chosen]?.includes('black pepper');
    const others = candidates.filter(
      (index) =>
        isCollective &&
        groupOf[index] === groupOf[chosen] &&
        names[index] !== names[chosen] &&
        !isUsedUp(index) &&
        !/black pepper/.test(names[index] ?? ''),
    );
    return [chosen, ...others];
  }

  return recipe.steps.map((step, stepIndex) => {
    const mentions = findMentions(step);
    const opening =
      `${recipe.stepExtras[stepIndex]?.heading ?? ''} ${/^for the [^,]+/i.exec(step)?.[0] ?? ''}`.toLowerCase();
    const groups = [
      ...mentions.flatMap(({ candidates: [only = 0, other] }) =>
        other === undefined && !isUsedUp(only) ? groupOf[only] : [],
      ),
      ...recipe.groups.flatMap(({ heading }, index) =>
        heading && opening.includes(heading.toLowerCase()) ? [index, index] : [],
      ),
    ];
    const needs = new Map<number, Need['share']>();
    for (const mention of mentions) {
      const before = step.slice(Math.max(0, mention.start - 60), mention.start);
      for (const index of choose(mention, step, groups)) {
        const line = lines[index] ?? '';
        // Water for boiling pasta or soaking beans is not the water in the list.
        const isOtherWater =
          isWater(readFood(line).name) &&
          /\b(?:of|in|with|under|enough|salted|cooking|pasta|soaking) (?:cold |boiling |warm |hot )?$/.test(
            before,
          ) &&
          !/\d/.test(before.slice(-16));
        if (isOtherWater || (needs.has(index) && (isUsedUp(index) || !REST.test(before)))) continue;
        const isRepeated = FRACTION.test(before) && /\brepeat with the rest\b/i.test(step.slice(mention.end));
        const share = isUsedUp(index) ? 0 : readShare(isRepeated ? '' : before, line, left[index] ?? 0);
        const earlier = needs.get(index);
        const total = share + (typeof earlier === 'number' ? earlier : 0);
        needs.set(index, share === 0 ? 'again' : total <= 1.001 ? Math.min(total, 1) : 'some');
        left[index] = REST.test(before) ? 0 : (left[index] ?? 0) - share;
      }
    }
    return [...needs].map(([index, share]) => ({ index, share }));
  });
}
