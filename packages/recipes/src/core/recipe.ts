import type { Problem } from '@site/primitives/core';
import type { Block, RichText } from './richText';

export const DIETS = ['vegan', 'vegetarian'] as const;
export type Diet = (typeof DIETS)[number];

/** The fourteen that British food labels must declare. */
export const ALLERGENS = [
  'celery',
  'crustaceans',
  'egg',
  'fish',
  'gluten',
  'lupin',
  'milk',
  'molluscs',
  'mustard',
  'nuts',
  'peanuts',
  'sesame',
  'soya',
  'sulphites',
] as const;
export type Allergen = (typeof ALLERGENS)[number];

export const TIME_KINDS = ['prep', 'cook', 'rest', 'total'] as const;
export type TimeKind = (typeof TIME_KINDS)[number];

export interface IngredientGroup {
  heading?: string;
  /** Plain text, one line each. */
  ingredients: string[];
  /** Prose that was written among the ingredients. */
  notes?: Block[];
}

/** An ingredient that the writer marked in a step, as in `@olive oil{2%tbsp}`. */
interface MarkedUse {
  name: string;
  /** What this step takes, at the recipe's own scale: "2 tbsp", "3", "a pinch". */
  amount?: string;
  /** Its place in `allIngredients`, if it has one. */
  index?: number;
  /** Its amount is the same for any number of people, as in `@salt{=1%tsp}`. */
  isFixed?: boolean;
}

/** What surrounds a step: the sub-heading above it, and pictures or remarks below. */
export interface StepExtras {
  heading?: string;
  notes?: Block[];
  /** Exactly what the step uses, even if that is nothing. Without it, the step's words are read. */
  uses?: MarkedUse[];
}

/** As the file gives it. Nothing is worked out, and nothing scales. */
export interface Nutrition {
  /** What the figures are for, if the file says: "1 slice". */
  per?: string;
  rows: { name: string; amount: string }[];
  /** What was written as a sentence, and not as figures with names. */
  remark?: string;
}

export interface Recipe {
  title: string;
  description?: string;
  /** As written, less the word: "4", "4 to 6", "12 samosas". */
  serves?: string;
  makes?: string;
  /** A time has no `minutes` when its text names no duration. */
  times: Partial<Record<TimeKind, { text: string; minutes?: number }>>;
  diet?: Diet;
  /** Empty when the recipe is free of them all, and missing when nobody has said. */
  allergens?: Allergen[];
  nutrition?: Nutrition;
  tags: string[];
  author?: string;
  source?: RichText;
  introduction: Block[];
  groups: IngredientGroup[];
  /** Plain text. A step with several parts has one on each line. A blend may have no steps. */
  steps: string[];
  /** By the step's index. */
  stepExtras: Record<number, StepExtras>;
  /** The ingredients and steps that have emphasis, links or pictures, with those. */
  formatted: RichText[];
  /** Notes and any other sections, in the file's order. */
  sections: { heading: string; blocks: Block[] }[];
}

export interface ParsedRecipe extends Recipe {
  /** Every picture that the file refers to, those in its fields first. */
  pictures: { src: string; line: number; isInField?: boolean }[];
  warnings: Problem[];
}

export function allIngredients(recipe: Pick<Recipe, 'groups'>): string[] {
  return recipe.groups.flatMap((group) => group.ingredients);
}

/** From start to table. Unknown when no time is given, or one of them cannot be read. */
export function totalMinutes({ times }: Pick<Recipe, 'times'>): number | undefined {
  if (times.total) return times.total.minutes;
  const sum = Object.values(times).reduce((total, time) => total + (time.minutes ?? NaN), 0);
  return sum > 0 ? sum : undefined;
}

/** An ingredient or step with its formatting. */
export function formatted(recipe: Pick<Recipe, 'formatted'>, text: string): RichText {
  return recipe.formatted.find((rich) => rich.text === text) ?? { text };
}
