import { convertLine, densityInLine, type Measures } from '../amounts/convert';
import { plural } from '../amounts/inflect';
import type { Quantity } from '../amounts/quantities';
import { readAmounts } from '../amounts/readAmounts';
import { findMeasures } from '../amounts/measures';
import type { Unit } from '../amounts/units';
import type { Recipe } from '../recipe';
import { readFood } from './readFood';

/**
 * A line's amount in the unit that the cook sees, a weight if there is one. It is not rounded as the page's is,
 * or else scaling to 16 oz would give 15.
 */
function exactAmount(line: string, measures: Measures): { amount: number; unit?: Unit } | undefined {
  const partsOf = (text: string): Quantity[] => {
    const [first] = readAmounts(text).amounts;
    return findMeasures(text).find(({ start }) => start === first?.start)?.parts ?? [];
  };
  const [written, shown] = [partsOf(line), partsOf(convertLine(line, measures))];
  const { unit } = shown.find((part) => part.unit?.dimension === 'mass') ?? shown[0] ?? {};
  const source =
    written.find((part) => part.unit?.dimension === unit?.dimension && part.unit?.system === unit?.system) ??
    written[0];
  if (!source?.unit || !unit) return source && { amount: source.low };
  const density =
    source.unit.dimension === unit.dimension ? 1 : densityInLine(line, { ...source, parts: written });
  return { amount: (source.low * source.unit.size * (density ?? 1)) / unit.size, unit };
}

/** The ingredients that a recipe can be scaled by, each with its amount in the cook's measures. */
export function measurableFoods(
  { groups }: Pick<Recipe, 'groups'>,
  measures: Measures,
): { name: string; amount: number; unit?: string }[] {
  const foods = groups.flatMap(({ heading, ingredients }) =>
    ingredients.map((line) => ({ heading, line, ...readFood(line) })),
  );
  return foods.flatMap(({ name, heading, line, packSize, portion }) => {
    const { amount = packSize ? 1 : 0, unit } = exactAmount(line, measures) ?? {};
    const isRepeated = heading && foods.filter((food) => food.name === name).length > 1;
    const label = unit?.symbol ?? (portion && plural(portion));
    return amount > 0 ? { name: isRepeated ? `${name} (${heading})` : name, amount, unit: label } : [];
  });
}
