import type { Recipe } from '../recipe';
import type { Adjustment } from './adjust';
import { convertLine } from './convert';
import { readAmounts } from './readAmounts';
import { scaleLine } from './scale';

/** "Serves 8", "Makes 3 litres", or both. */
export function describeYield(
  recipe: Pick<Recipe, 'serves' | 'makes'>,
  { factor, measures }: Adjustment,
): string[] {
  return [recipe.serves && `Serves ${recipe.serves}`, recipe.makes && `Makes ${recipe.makes}`].flatMap(
    (line) => (line ? [convertLine(scaleLine(line, factor), measures)] : []),
  );
}

/** What the cook counts in to scale a recipe: servings, what it makes, or failing those, batches. */
export function yieldMeasure({ serves, makes }: Pick<Recipe, 'serves' | 'makes'>): {
  base: number;
  step: number;
  noun: string;
} {
  const [people] = readAmounts(serves ?? '').amounts;
  if (people?.low) return { base: people.low, step: 1, noun: 'servings' };

  const [made] = readAmounts(makes ?? '').amounts;
  if (!made?.low || !makes) return { base: 1, step: 0.5, noun: 'batches' };
  const rest = scaleLine(makes.slice(made.start), 2).replace(
    /^[\d\s.,/½–-]+(?:(?:to|or) [\d.]+ )?(?:x )?|\s?[,(].*/g,
    '',
  );
  return { base: made.low, step: made.low / (made.low % 4 === 0 ? 4 : 2), noun: rest || 'pieces' };
}
