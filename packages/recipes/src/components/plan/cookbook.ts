import { useLoaded } from '@site/primitives';
import { useState } from 'react';
import type { KeywordIndex, RecipeSummary } from '../../core/browse/summary';
import { findRenamed, type Meal, type PlannableRecipe } from '../../core/plan/plan';

/** How the plan reads the recipes, each part only when it is needed. */
export interface Cookbook {
  /** Resolves to nothing if there is no such recipe. */
  loadRecipe: (href: string) => Promise<PlannableRecipe | undefined>;
  loadSummaries: () => Promise<RecipeSummary[]>;
  loadKeywords: () => Promise<KeywordIndex>;
}

interface PlannedRecipes {
  /** By the address that a meal has, which may be an old one. A recipe that is gone is there as `undefined`. */
  recipes: Map<string, PlannableRecipe | undefined>;
  isComplete: boolean;
  hasFailed: boolean;
  retry: () => void;
}

export function usePlannedRecipes(meals: Meal[], cookbook: Cookbook): PlannedRecipes {
  const [recipes, setRecipes] = useState<PlannedRecipes['recipes']>(new Map());
  const unread = meals.filter(({ href }) => href && !recipes.has(href));

  async function load(meal: Meal): Promise<void> {
    const { href = '' } = meal;
    const here = await cookbook.loadRecipe(href);
    const renamed = here ? undefined : findRenamed(meal, await cookbook.loadSummaries());
    const recipe = renamed ? await cookbook.loadRecipe(renamed.href) : here;
    setRecipes((known) => new Map(known).set(href, recipe).set(recipe?.href ?? href, recipe));
  }

  const key = meals.map(({ href }) => href).join();
  const { hasFailed, retry } = useLoaded(
    unread.length > 0 ? () => Promise.all(unread.map(load)) : undefined,
    key,
  );
  return { recipes, isComplete: unread.length === 0, hasFailed, retry };
}
