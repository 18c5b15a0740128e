import { foldText } from '@site/primitives/core';
import { foodWord, foodWords } from '../foods/foodWords';
import type { RecipeFilters } from './filters';
import type { KeywordIndex, RecipeSummary } from './summary';

export interface Found {
  recipe: RecipeSummary;
  /** With "what I have in": which of its ingredients are in the kitchen, and which are not. */
  pantry?: { have: string[]; missing: string[] };
}

/** Having rice is not having rice vinegar, nor is a pepper a peppercorn. */
const OTHER_PRODUCTS =
  /^(?:vinegar|oil|sauce|paste|puree|powder|flake|flour|stock|milk|syrup|extract|chip|bean|tagliatelle|noodle)$/;

function isHad(food: string, have: string[][]): boolean {
  const words = foodWords(food);
  const last = words.at(-1) ?? '';
  const isOtherFood = (had: string[]): boolean =>
    (OTHER_PRODUCTS.test(last) && !had.includes(last)) ||
    (words.includes('sweet') && last === 'potato' && !had.includes('sweet'));
  return have.some((had) => had.every((word) => words.includes(word)) && !isOtherFood(had));
}

/** Commas part the foods. With none, each word is one, unless the whole names a food. */
function readPantry(typed: string, keywords: KeywordIndex): string[][] {
  const foods = Object.values(keywords).flatMap((recipe) => recipe.foods);
  return typed
    .split(/[,;\n]| and /)
    .flatMap((part) => {
      const words = foodWords(part);
      const isOneFood = words.length > 0 && foods.some((food) => isHad(food, [words]));
      return isOneFood || typed.includes(',') ? [words] : words.map((word) => [word]);
    })
    .filter((words) => words.length > 0);
}

function matchesText({ title, diet, href }: RecipeSummary, typed: string, keywords: KeywordIndex): boolean {
  const { foods = [], text = '' } = keywords[href] ?? {};
  const all = [title, diet, text, ...foods].join(' ');
  const words = [...foodWords(all), ...foldText(all).split(/[^\p{L}\p{N}]+/u)];
  const wanted = foldText(typed).match(/[\p{L}\p{N}]+/gu) ?? [];
  return wanted.every((part) => words.some((word) => word.startsWith(part) || word === foodWord(part)));
}

/** A recipe that does not state its diet, allergens or time never passes a filter on them. */
function passes({ diet, allergens, minutes }: RecipeSummary, filters: RecipeFilters): boolean {
  return (
    (!filters.diet || diet === filters.diet || diet === 'vegan') &&
    filters.without.every((allergen) => allergens?.includes(allergen) === false) &&
    (!filters.minutes || (minutes ?? Infinity) <= filters.minutes)
  );
}

/** The recipes that pass the filters, those that use most of what is in the kitchen first. */
export function findRecipes(
  recipes: RecipeSummary[],
  filters: RecipeFilters,
  keywords: KeywordIndex = {},
): Found[] {
  const found = recipes.filter(
    (recipe) => passes(recipe, filters) && matchesText(recipe, filters.text, keywords),
  );
  const pantry = readPantry(filters.have, keywords);
  if (pantry.length === 0 || Object.keys(keywords).length === 0) return found.map((recipe) => ({ recipe }));

  return found
    .map((recipe) => {
      const foods = keywords[recipe.href]?.foods ?? [];
      const have = foods.filter((food) => isHad(food, pantry));
      const used = pantry.filter((had) => have.some((food) => isHad(food, [had]))).length;
      return { recipe, used, pantry: { have, missing: foods.filter((food) => !have.includes(food)) } };
    })
    .sort((a, b) => b.used - a.used || a.pantry.missing.length - b.pantry.missing.length);
}
