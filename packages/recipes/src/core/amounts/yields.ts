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

/** Most yields are like "4" or "12 samosas". They spare a loading page the full reader, which is slow to start. */
const PLAIN_COUNT = /^([1-9]\d?)(?: ([a-z]+s))?$/;

function readYield(text: string | undefined): { count: number; noun: string } | undefined {
  if (!text) return undefined;
  const [, count, noun = ''] = PLAIN_COUNT.exec(text) ?? [];
  if (count) return { count: Number(count), noun };
  const [amount] = readAmounts(text).amounts;
  if (!amount?.low) return undefined;
  const doubled = scaleLine(text.slice(amount.start), 2);
  return {
    count: amount.low,
    noun: doubled.replace(/^[\d\s.,/½–-]+(?:(?:to|or) [\d.]+ )?(?:x )?|\s?[,(].*/g, ''),
  };
}

/** What the cook counts in to scale a recipe: servings, what it makes, or failing those, batches. */
export function yieldMeasure({ serves, makes }: Pick<Recipe, 'serves' | 'makes'>): {
  base: number;
  step: number;
  noun: string;
} {
  const people = readYield(serves);
  if (people) return { base: people.count, step: 1, noun: 'servings' };

  const made = readYield(makes);
  if (!made) return { base: 1, step: 0.5, noun: 'batches' };
  return { base: made.count, step: made.count / (made.count % 4 === 0 ? 4 : 2), noun: made.noun || 'pieces' };
}
