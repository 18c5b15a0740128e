import { allIngredients, formatted, type Recipe } from '../recipe';
import { undone } from '../undo';

interface Ingredients {
  lines: string[];
  /** Which of them the writer has marked as never to be scaled. */
  fixed?: number[];
}

export function ingredientsOf(recipe: Recipe): Ingredients {
  const lines = allIngredients(recipe);
  const fixed = lines.flatMap((line, at) =>
    formatted(recipe, line).marks?.some((mark) => mark.kind === 'amount' && mark.isFixed) ? at : [],
  );
  return { lines, ...(fixed.length > 0 && { fixed }) };
}

/** A recipe that is an ingredient of another. */
export interface LinkedRecipe extends Ingredients {
  /** Which of the other's ingredients it is. */
  at: number;
  href: string;
  title: string;
  linked?: LinkedRecipe[];
  /** How many times over it is made for the other as written. Missing when that is not certain. */
  batches?: number;
  /** The line names something to buy, and offers the recipe only as another way. */
  isAlternative?: boolean;
}

/** What a list needs to know of a recipe. */
export interface ShoppableRecipe extends Ingredients, Pick<Recipe, 'title' | 'serves' | 'makes'> {
  href: string;
  linked?: LinkedRecipe[];
}

/** A copy of the lines is kept, so that the list opens in a shop with no signal, and outlives the recipe. */
export interface ListedRecipe extends ShoppableRecipe {
  factor: number;
  /** When the meal plan has it. */
  day?: string;
  /** The linked recipes, by `at`, that are to be bought though they would be made, or the other way about. */
  swapped?: number[];
}

/** One thing that is wanted. */
export interface Line {
  text: string;
  factor: number;
  /** A recipe's title. Missing for what the shopper typed. */
  from?: string;
  day?: string;
}

export interface Shopping {
  recipes: ListedRecipe[];
  /** Typed in by the shopper. */
  extras: string[];
  /** The lines that were wanted when their item was ticked, so a tick holds however items are added up. */
  bought: Line[];
  /** Where the shopper has moved products to. It outlasts the list. */
  moved: { key: string; aisle: string }[];
  /** The ticks of storage version 1, until the list is next opened. */
  oldTicks: string[];
}

export const EMPTY_LIST: Shopping = { recipes: [], extras: [], bought: [], moved: [], oldTicks: [] };

export const idOfListed = ({ href, day }: ListedRecipe): string => `${href} ${day ?? ''}`;

/** Adds a recipe, or changes it where it stands. */
export function withRecipe(shopping: Shopping, recipe: ListedRecipe): Shopping {
  const { recipes } = shopping;
  const at = recipes.findIndex((other) => idOfListed(other) === idOfListed(recipe));
  return { ...shopping, recipes: at < 0 ? [...recipes, recipe] : recipes.with(at, recipe) };
}

export function undoListChange(before: Shopping, after: Shopping, now: Shopping): Shopping {
  return {
    ...now,
    recipes: undone(before.recipes, after.recipes, now.recipes, idOfListed),
    extras: undone(before.extras, after.extras, now.extras),
    bought: undone(before.bought, after.bought, now.bought),
    moved: undone(before.moved, after.moved, now.moved, ({ key }) => key),
  };
}
