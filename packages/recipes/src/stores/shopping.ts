import { createStore } from '@site/primitives';
import { isUsableFactor } from '../core/browse/scaleQuery';
import { isDay } from '../core/plan/days';
import { EMPTY_LIST, type Line, type ListedRecipe, type Shopping } from '../core/shopping/list';
import { isOwnHref, isRecord, isTextList, listOf } from './shapes';

const isAmount = (value: unknown): boolean => typeof value === 'number' && value > 0 && value < 1e9;

function hasIngredients(value: unknown, depth: number): value is Record<string, unknown> {
  if (!isRecord(value) || depth > 5) return false;
  const { title, href, lines, fixed = [], linked = [] } = value;
  return (
    typeof title === 'string' &&
    isOwnHref(href) &&
    isTextList(lines) &&
    Array.isArray(fixed) &&
    Array.isArray(linked) &&
    linked.every(
      (other) =>
        hasIngredients(other, depth + 1) && typeof other.at === 'number' && isAmount(other.batches ?? 1),
    )
  );
}

function isListedRecipe(value: unknown): value is ListedRecipe {
  if (!hasIngredients(value, 0)) return false;
  const { serves = '', makes = '', factor, day, swapped = [] } = value;
  return (
    isTextList([serves, makes]) &&
    isUsableFactor(factor) &&
    (day === undefined || isDay(day)) &&
    Array.isArray(swapped)
  );
}

const isLine = (value: unknown): value is Line =>
  isRecord(value) && isTextList([value.text, value.from ?? '', value.day ?? '']) && isAmount(value.factor);

const isMove = (value: unknown): value is Shopping['moved'][number] =>
  isRecord(value) && isTextList([value.key, value.aisle]);

const isText = (value: unknown): value is string => typeof value === 'string';

/** Keeps whatever is sound in a stored or shared list. */
export function readShopping(data: unknown, version?: number): Shopping | undefined {
  if (!isRecord(data) || !Array.isArray(data.recipes)) return undefined;
  return {
    recipes: data.recipes.filter(isListedRecipe),
    extras: listOf(data.extras, isText),
    bought: listOf(data.bought, isLine),
    moved: listOf(data.moved, isMove),
    oldTicks: listOf(version === 1 ? data.ticked : data.oldTicks, isText),
  };
}

export const shoppingStore = /* @__PURE__ */ createStore<Shopping>({
  key: 'recipes.shopping',
  version: 2,
  initial: EMPTY_LIST,
  read: readShopping,
});
