import type { PictureSource } from '@site/primitives/core';
import { isWater, readFood } from '../foods/readFood';
import { allIngredients, totalMinutes, type Recipe } from '../recipe';
import { courseNamed, type Course } from './courses';

/** What the index shows of a recipe, and filters by. */
export interface RecipeSummary extends Pick<Recipe, 'title' | 'diet' | 'allergens' | 'serves' | 'makes'> {
  href: string;
  picture?: PictureSource;
  minutes?: number;
  /** Those that its tags name. */
  courses?: Course[];
  /** Its folders, outermost first: `Baking/Bread`. */
  category?: string;
}

/** What the index needs only once someone types. */
export interface RecipeKeywords {
  /** The names of the ingredients, less water, salt, pepper and cooking oil, which every kitchen has. */
  foods: string[];
  /** The description and tags. */
  text: string;
}

/** By each recipe's `href`. */
export type KeywordIndex = Record<string, RecipeKeywords>;

const STAPLE =
  /^(?:(?:fine|flaky|sea|kosher|table|freshly|ground|black|and|&|salt|pepper)(?: |$))+$|^(?:(?:extra|virgin|extra-virgin|olive|vegetable|sunflower|rapeseed|cooking|neutral) )*oil$/i;

export function summariseRecipe(recipe: Recipe, href: string, picture?: PictureSource): RecipeSummary {
  const { title, diet, allergens, serves, makes } = recipe;
  const courses = [...new Set(recipe.tags.flatMap((tag) => courseNamed(tag) ?? []))];
  return {
    title,
    href,
    picture,
    diet,
    allergens,
    serves,
    makes,
    minutes: totalMinutes(recipe),
    ...(courses.length > 0 && { courses }),
  };
}

export function recipeKeywords(recipe: Recipe): RecipeKeywords {
  const names = allIngredients(recipe).map((line) => readFood(line).name.toLowerCase());
  return {
    foods: [...new Set(names)].filter((name) => !STAPLE.test(name) && !isWater(name)),
    text: [recipe.description, ...recipe.tags].filter(Boolean).join(' '),
  };
}
