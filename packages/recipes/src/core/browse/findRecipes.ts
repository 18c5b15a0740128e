import { foldText } from '@site/primitives/core';
import { foodWord } from '../foods/foodWords';
import { isInCategory } from './categories';
import type { RecipeFilters } from './filters';
import { readPantry, willDo } from './pantry';
import type { KeywordIndex, RecipeSummary } from './summary';

export interface Found {
  recipe: RecipeSummary;
  /** With "what I have in": which of its ingredients are in the kitchen, and which are not. */
  pantry?: { have: string[]; missing: string[] };
}

function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

const plainWords = (text: string): string[] => foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A recipe that does not state its diet, allergens or time never passes a filter on them. */
function passes(recipe: RecipeSummary, filters: RecipeFilters): boolean {
  const { diet, allergens, minutes } = recipe;
  return (
    (!filters.category || isInCategory(recipe, filters.category)) &&
    (!filters.diet || diet === filters.diet || diet === 'vegan') &&
    filters.without.every((allergen) => allergens?.includes(allergen) === false) &&
    (!filters.minutes || (minutes ?? Infinity) <= filters.minutes)
  );
}

/**
 * Makes a function that gives the recipes that pass some filters, those that use most of what is in the
 * kitchen first. It reads each recipe's words once, when they are first needed.
 */
export function createRecipeFinder(
  recipes: RecipeSummary[],
  keywords: KeywordIndex = {},
): (filters: RecipeFilters) => Found[] {
  const foodsOf = ({ href }: RecipeSummary): string[] => keywords[href]?.foods ?? [];
  const allFoods = [...new Set(recipes.flatMap(foodsOf))];
  const toFoodWord = remembering(foodWord);
  const wordsOfFood = remembering((food: string) => plainWords(food).map(toFoodWord));
  const wordsOfRecipe = remembering((recipe: RecipeSummary) => {
    const words = plainWords(
      [recipe.title, recipe.category, recipe.diet, keywords[recipe.href]?.text, ...foodsOf(recipe)].join(' '),
    );
    return [...new Set([...words, ...words.map(toFoodWord)])];
  });

  function mentions(recipe: RecipeSummary, typed: string): boolean {
    const words = wordsOfRecipe(recipe);
    return words.includes(toFoodWord(typed)) || words.some((word) => word.startsWith(typed));
  }

  function rank(found: RecipeSummary[], pantry: string[][]): Found[] {
    const suppliers = remembering((food: string) => pantry.filter((had) => willDo(had, wordsOfFood(food))));
    return found
      .map((recipe) => {
        const foods = foodsOf(recipe);
        const have = foods.filter((food) => suppliers(food).length > 0);
        const missing = foods.filter((food) => !have.includes(food));
        return { recipe, used: new Set(have.flatMap(suppliers)).size, pantry: { have, missing } };
      })
      .sort((a, b) => b.used - a.used || a.pantry.missing.length - b.pantry.missing.length);
  }

  return (filters) => {
    const typed = plainWords(filters.text);
    const found = recipes.filter(
      (recipe) => passes(recipe, filters) && typed.every((word) => mentions(recipe, word)),
    );
    const known = filters.have ? allFoods.map(wordsOfFood) : [];
    const pantry = known.length > 0 ? readPantry(filters.have, known) : [];
    return pantry.length > 0 ? rank(found, pantry) : found.map((recipe) => ({ recipe }));
  };
}
