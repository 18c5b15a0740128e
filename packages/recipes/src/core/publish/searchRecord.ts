import type { SearchRecord } from '@site/primitives/core';
import { allIngredients, type Recipe } from '../recipe';

/** Finds a recipe by its title, description, diet, tags and ingredients. */
export function recipeSearchRecord(recipe: Recipe, href: string): SearchRecord {
  const { title, description, diet, tags } = recipe;
  const text = [description, ...allIngredients(recipe), diet, ...tags].filter(Boolean).join(' · ');
  return { group: 'Recipes', title, text, href };
}
