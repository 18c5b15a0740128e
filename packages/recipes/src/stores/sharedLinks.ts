import { LinkError } from '../core/linkData';
import type { Meal } from '../core/plan/plan';
import type { SharedList } from '../core/shopping/sharedList';
import type { LinkedRecipe } from '../core/shopping/list';
import { readPlan } from './plan';
import { readShopping } from './shopping';

const MOST_RECIPES = 100;
const MOST_LINES = 2000;
const LONGEST_TEXT = 2000;

function refuseIf(isTooMuch: boolean): void {
  if (isTooMuch) throw new LinkError('This link holds too much to be opened.');
}

type Source = Pick<LinkedRecipe, 'title' | 'lines' | 'linked'>;
const textsOf = ({ title, lines, linked = [] }: Source): string[] => [
  title,
  ...lines,
  ...linked.flatMap(textsOf),
];
const isLong = (text = ''): boolean => text.length > LONGEST_TEXT;

export function readSharedList(data: unknown): SharedList | undefined {
  const { recipes = [], extras = [], bought = [] } = readShopping(data) ?? {};
  const texts = [...recipes.flatMap(textsOf), ...extras];
  refuseIf(recipes.length > MOST_RECIPES || Math.max(texts.length, bought.length) > MOST_LINES);
  const others = [
    ...bought.map(({ text }) => text),
    ...recipes.flatMap(({ serves, makes }) => [serves, makes]),
  ];
  refuseIf([...texts, ...others].some(isLong));
  return texts.length > 0 ? { recipes, extras, bought } : undefined;
}

export function readSharedMeals(data: unknown): Meal[] | undefined {
  const meals = readPlan(data)?.meals ?? [];
  refuseIf(
    meals.length > MOST_RECIPES ||
      meals.some(({ title, serves, makes }) => [title, serves, makes].some(isLong)),
  );
  return meals.length > 0 ? meals.toSorted((a, b) => a.day.localeCompare(b.day)) : undefined;
}
