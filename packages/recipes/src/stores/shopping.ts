import { createStore } from '@site/primitives';
import { isUsableFactor } from '../core/browse/scaleQuery';
import type { Recipe } from '../core/recipe';
import type { Wanted } from '../core/shopping/mergeItems';
import { isOwnHref, isRecord, isTextList } from './shapes';

/** A copy of the lines is kept, so that the list opens in a shop with no signal. */
export interface ListedRecipe extends Wanted, Pick<Recipe, 'serves' | 'makes'> {
  href: string;
}

export interface Shopping {
  recipes: ListedRecipe[];
  /** Typed in by the shopper. */
  extras: string[];
  /** The ids of items. */
  ticked: string[];
}

function isListedRecipe(value: unknown): value is ListedRecipe {
  return (
    isRecord(value) &&
    isTextList([value.title, value.serves ?? '', value.makes ?? '']) &&
    isOwnHref(value.href) &&
    isUsableFactor(value.factor) &&
    isTextList(value.lines)
  );
}

export const shoppingStore = /* @__PURE__ */ createStore<Shopping>({
  key: 'recipes.shopping',
  version: 1,
  initial: { recipes: [], extras: [], ticked: [] },
  read: (data) =>
    isRecord(data) && Array.isArray(data.recipes)
      ? {
          recipes: data.recipes.filter(isListedRecipe),
          extras: isTextList(data.extras) ? data.extras : [],
          ticked: isTextList(data.ticked) ? data.ticked : [],
        }
      : undefined,
});

/** The last thing to leave the list takes its ticks along, so that they do not meet the next shop. */
export function unlistRecipe(href: string): void {
  const shopping = shoppingStore.get();
  const recipes = shopping.recipes.filter((recipe) => recipe.href !== href);
  shoppingStore.set(
    recipes.length + shopping.extras.length > 0 ? { ...shopping, recipes } : shoppingStore.initial,
  );
}

/** Adds a recipe, or changes it where it stands. Returns false when the list could not be saved. */
export function listRecipe(recipe: ListedRecipe): boolean {
  const shopping = shoppingStore.get();
  const at = shopping.recipes.findIndex(({ href }) => href === recipe.href);
  const recipes = at < 0 ? [...shopping.recipes, recipe] : shopping.recipes.with(at, recipe);
  return shoppingStore.set({ ...shopping, recipes });
}
