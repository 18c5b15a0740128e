import { convertLine, type Measures } from '../amounts/convert';
import { plural } from '../amounts/inflect';
import type { Recipe } from '../recipe';
import { readFood } from './readFood';

/** The ingredients that a recipe can be scaled by, each with its amount in the cook's measures. */
export function measurableFoods(
  { groups }: Pick<Recipe, 'groups'>,
  measures: Measures,
): { name: string; amount: number; unit?: string }[] {
  const foods = groups.flatMap(({ heading, ingredients }) =>
    ingredients.map((line) => ({ heading, ...readFood(convertLine(line, measures)) })),
  );
  return foods.flatMap(({ name, heading, amount, packSize, portion }) => {
    const count = amount?.low ?? (packSize ? 1 : 0);
    const isRepeated = heading && foods.filter((food) => food.name === name).length > 1;
    const unit = amount?.unit?.symbol ?? (portion && plural(portion));
    return count > 0 ? { name: isRepeated ? `${name} (${heading})` : name, amount: count, unit } : [];
  });
}
