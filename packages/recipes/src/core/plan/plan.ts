import type { PictureSource } from '@site/primitives/core';
import { describeYield, yieldMeasure } from '../amounts/yields';
import { isUsableFactor } from '../browse/scaleQuery';
import type { Recipe } from '../recipe';
import { idOfListed, type ListedRecipe, type ShoppableRecipe, type Shopping } from '../shopping/list';
import { undone } from '../undo';
import { nameOfDay } from './days';

export interface Meal extends Pick<Recipe, 'title' | 'serves' | 'makes'> {
  /** It stays the same when the meal is moved or shared, so that a calendar knows it again. */
  id: string;
  day: string;
  /** Missing for a note, such as "Eating out". */
  href?: string;
  factor: number;
  /** Nothing is bought for it. */
  isLeftovers?: boolean;
}

export interface Plan {
  meals: Meal[];
  /** How many a new meal is for. Without it, a recipe is made as written. */
  people?: number;
}

/** What the plan needs to show a recipe and shop for it. */
export interface PlannableRecipe extends ShoppableRecipe {
  picture?: PictureSource;
}

export type Dish = Pick<Meal, 'title' | 'href' | 'serves' | 'makes'>;

export function factorFor(dish: Dish, people: number | undefined): number {
  const { base, noun } = yieldMeasure(dish);
  return people && noun === 'servings' && isUsableFactor(people / base) ? people / base : 1;
}

export function newMeal({ title, href, serves, makes }: Dish, day: string, factor: number): Meal {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
  return { id, day, title, href, serves, makes, factor };
}

/** Adds a meal, or changes it. One that changes day goes last on its new one. */
export function withMeal(plan: Plan, meal: Meal): Plan {
  const at = plan.meals.findIndex(({ id, day }) => id === meal.id && day === meal.day);
  return { ...plan, meals: at < 0 ? [...withoutMeals(plan, [meal]).meals, meal] : plan.meals.with(at, meal) };
}

export function withoutMeals(plan: Plan, meals: Meal[]): Plan {
  return { ...plan, meals: plan.meals.filter(({ id }) => !meals.some((meal) => meal.id === id)) };
}

/** The meals of a shared plan that this one has neither had before nor planned for itself. */
export function newMealsIn(shared: Meal[], { meals }: Plan): Meal[] {
  const isSame = (a: Meal, b: Meal): boolean =>
    a.day === b.day &&
    (a.href ?? a.title) === (b.href ?? b.title) &&
    !a.isLeftovers === !b.isLeftovers &&
    (a.id !== b.id || a.factor === b.factor);
  return shared.filter((meal) => !meals.some((own) => isSame(own, meal)));
}

export function undoPlanChange(before: Plan, after: Plan, now: Plan): Plan {
  return { ...now, meals: undone(before.meals, after.meals, now.meals, ({ id }) => id) };
}

/** The meal under its recipe's present name and address, for as many people as before. */
export function refreshed(meal: Meal, { title, href, serves, makes }: ShoppableRecipe): Meal {
  const [was, is] = [yieldMeasure(meal), yieldMeasure({ serves, makes })];
  const factor = was.noun === is.noun ? (meal.factor * was.base) / is.base : meal.factor;
  return { ...meal, title, href, serves, makes, factor: isUsableFactor(factor) ? factor : meal.factor };
}

/** The one recipe that has the title, or else the file name, of a meal whose address is gone. */
export function findRenamed<T extends { title: string; href: string }>(
  meal: Dish,
  recipes: T[],
): T | undefined {
  const fileOf = (href = ''): string | undefined => href.toLowerCase().split('/').at(-1);
  const matches = [
    recipes.filter(({ title }) => title.toLowerCase() === meal.title.toLowerCase()),
    recipes.filter(({ href }) => fileOf(href) === fileOf(meal.href)),
  ];
  return matches.find((found) => found.length === 1)?.[0];
}

/** "Serves 6", "Leftovers" or "2 batches". */
export function describeMeal(meal: Omit<Meal, 'id' | 'day'>): string {
  if (meal.isLeftovers) return 'Leftovers';
  if (!meal.href) return '';
  const batches = Number(meal.factor.toFixed(2));
  const [described] = describeYield(meal, { factor: meal.factor, measures: 'written' });
  return described ?? `${batches} ${batches === 1 ? 'batch' : 'batches'}`;
}

/** "Monday 28 Dec: Dal (serves 4)" */
export function mealInWords(meal: Meal): string {
  const described = describeMeal(meal).toLowerCase();
  return `${nameOfDay(meal.day)}: ${meal.title}${described && ` (${described})`}`;
}

export interface PlannedWeek {
  days: string[];
  today: string;
  meals: Meal[];
  find: (href: string) => ShoppableRecipe | undefined;
}

/**
 * Brings the list into line with a week, so that doing it twice adds nothing. Meals that are past leave, with
 * their ticks. Typed items, other recipes and later weeks stay.
 */
export function withWeekListed(shopping: Shopping, { days, today, meals, find }: PlannedWeek): Shopping {
  const planned = new Map<string, ListedRecipe>();
  for (const { title, href, serves, makes, day, factor, isLeftovers } of meals) {
    if (!href || isLeftovers) continue;
    const before = shopping.recipes.find((recipe) => recipe.href === href);
    const { lines = [], fixed, linked } = find(href) ?? before ?? {};
    const recipe = {
      title,
      href,
      serves,
      makes,
      lines,
      fixed,
      linked,
      day,
      factor,
      swapped: before?.swapped,
    };
    const total = factor + (planned.get(idOfListed(recipe))?.factor ?? 0);
    planned.set(idOfListed(recipe), { ...recipe, factor: isUsableFactor(total) ? total : factor });
  }

  const isEaten = ({ day }: { day?: string }): boolean => !!day && day < today && !days.includes(day);
  const isReplaced = ({ day, href }: ListedRecipe): boolean =>
    day ? days.includes(day) : [...planned.values()].some((recipe) => recipe.href === href);
  return {
    ...shopping,
    recipes: [
      ...shopping.recipes.filter((recipe) => !isEaten(recipe) && !isReplaced(recipe)),
      ...planned.values(),
    ],
    bought: shopping.bought.filter((line) => !isEaten(line)),
  };
}
