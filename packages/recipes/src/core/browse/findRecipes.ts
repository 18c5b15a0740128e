import { foldText } from '@site/primitives/core';
import { foodWord } from '../foods/foodWords';
import { isInCategory } from './categories';
import { courseNamed } from './courses';
import type { RecipeFilters } from './filters';
import { readPantry, willDo } from './pantry';
import type { KeywordIndex, RecipeKeywords, RecipeSummary } from './summary';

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

const toFoodWord = /* @__PURE__ */ remembering(foodWord);
const wordsOfFood = /* @__PURE__ */ remembering((food: string) => plainWords(food).map(toFoodWord));

/** Each word of a text, as written and as a food's name, between spaces. */
const searchable = /* @__PURE__ */ remembering((text: string) => {
  const words = plainWords(text);
  return ` ${[...new Set([...words, ...words.map(toFoodWord)])].join(' ')} `;
});

const textsOf = (
  { title, category = '', diet }: RecipeSummary,
  keywords: RecipeKeywords | undefined,
): string[] => [title, category, diet ?? '', keywords?.text ?? '', ...(keywords?.foods ?? [])];

/** Reads the words of some recipes ahead of need, so that the first key typed does not wait for them all. */
export function readAhead(recipes: RecipeSummary[], keywords: KeywordIndex): void {
  for (const recipe of recipes) {
    textsOf(recipe, keywords[recipe.href]).forEach(searchable);
    keywords[recipe.href]?.foods.forEach(wordsOfFood);
  }
}

/**
 * Whether a recipe passes the filters that are chosen, not typed. One that does not state its diet, allergens or
 * time never passes a filter on them. The law lists peanuts apart, but whoever asks for no nuts may mean them too.
 */
export function passes(recipe: RecipeSummary, filters: RecipeFilters): boolean {
  const { diet, allergens, minutes } = recipe;
  return (
    (!filters.category || isInCategory(recipe, filters.category)) &&
    (!filters.course || !!recipe.courses?.includes(filters.course)) &&
    !(filters.without.includes('nuts') && allergens?.includes('peanuts')) &&
    (!filters.diet || diet === filters.diet || diet === 'vegan') &&
    filters.without.every((allergen) => allergens?.includes(allergen) === false) &&
    (!filters.minutes || (minutes ?? Infinity) <= filters.minutes)
  );
}

/**
 * Makes a function that gives the recipes that pass some filters, those that use most of what is in the
 * kitchen first.
 */
export function createRecipeFinder(
  recipes: RecipeSummary[],
  keywords: KeywordIndex = {},
): (filters: RecipeFilters) => Found[] {
  const foodsOf = ({ href }: RecipeSummary): string[] => keywords[href]?.foods ?? [];
  const allFoods = [...new Set(recipes.flatMap(foodsOf))];
  const wordsOfRecipe = remembering((recipe: RecipeSummary) =>
    textsOf(recipe, keywords[recipe.href]).map(searchable),
  );

  function mentioning(typed: string): (recipe: RecipeSummary) => boolean {
    const [start, whole, course] = [` ${typed}`, ` ${toFoodWord(typed)} `, courseNamed(typed)];
    return (recipe) =>
      (!!course && !!recipe.courses?.includes(course)) ||
      wordsOfRecipe(recipe).some((words) => words.includes(start) || words.includes(whole));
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
    const tests = plainWords(filters.text).map(mentioning);
    const found = recipes.filter((recipe) => passes(recipe, filters) && tests.every((test) => test(recipe)));
    const known = filters.have ? allFoods.map(wordsOfFood) : [];
    const pantry = known.length > 0 ? readPantry(filters.have, known) : [];
    return pantry.length > 0 ? rank(found, pantry) : found.map((recipe) => ({ recipe }));
  };
}
