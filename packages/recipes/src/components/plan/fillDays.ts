import { counted } from '@site/primitives/core';
import type { RecipeFilters } from '../../core/browse/filters';
import { createRecipeFinder } from '../../core/browse/findRecipes';
import { addDays } from '../../core/plan/days';
import { factorFor, newMeal, withMeal, type Plan } from '../../core/plan/plan';
import { suggestRecipes } from '../../core/plan/suggest';
import { planStore } from '../../stores/plan';
import type { Changes } from '../common/useChanges';
import type { Cookbook } from './cookbook';

const MOST_NAMED = 2;

/** Puts a recipe that passes the filter on each empty day, and says what came of it. */
export async function fillDays(
  days: string[],
  filters: RecipeFilters,
  cookbook: Cookbook,
  { change, say }: Changes<Plan>,
): Promise<void> {
  const [summaries, keywords] = await Promise.all([cookbook.loadSummaries(), cookbook.loadKeywords()]);
  const found = createRecipeFinder(summaries, keywords)(filters);
  const usingPantry = found.filter(({ pantry }) => pantry?.have.length);

  // Read only now, as days may have been filled while the recipes were loading.
  const { meals, people } = planStore.get();
  const empty = days.filter((day) => !meals.some((meal) => meal.day === day));
  if (empty.length === 0) return say('No day is empty.');
  const hrefsOn = (some: string[]): string[] =>
    meals.flatMap(({ day, href }) => (href && some.includes(day) ? href : []));
  const { chosen, shared } = suggestRecipes({
    candidates: (usingPantry.length > 0 ? usingPantry : found).map(({ recipe }) => recipe),
    keywords,
    planned: hrefsOn(days),
    recent: hrefsOn(days.map((day) => addDays(day, -7))),
    count: empty.length,
    random: Math.random,
  });
  if (chosen.length === 0)
    return say(`There is no ${found.length > 0 ? 'other meal' : 'recipe'} to choose from.`);

  const added = empty.flatMap((day, at) =>
    chosen[at] ? newMeal(chosen[at], day, factorFor(chosen[at], people)) : [],
  );
  const message = [
    `Filled ${counted(chosen.length, 'day')}.`,
    shared.length > 0 && `Meals share ${new Intl.ListFormat('en-GB').format(shared.slice(0, MOST_NAMED))}.`,
    chosen.length < empty.length && 'There is no other meal to choose from.',
  ];
  change((plan) => added.reduce(withMeal, plan), message.filter(Boolean).join(' '));
}
