import { createStore } from '@site/primitives';
import { isUsableFactor } from '../core/browse/scaleQuery';
import { isDay } from '../core/plan/days';
import type { Meal, Plan } from '../core/plan/plan';
import { isOwnHref, isRecord, isTextList } from './shapes';

function isMeal(value: unknown): value is Meal {
  if (!isRecord(value)) return false;
  const { id, day, title, href = '', serves = '', makes = '', factor } = value;
  return (
    isTextList([id, title, serves, makes]) &&
    /^\w{1,40}$/.test(String(id)) &&
    isDay(day) &&
    isOwnHref(href) &&
    isUsableFactor(factor)
  );
}

/** Keeps whatever is sound in a stored or shared plan. */
export function readPlan(data: unknown): Plan | undefined {
  if (!isRecord(data) || !Array.isArray(data.meals)) return undefined;
  return { meals: data.meals.filter(isMeal), people: isUsableFactor(data.people) ? data.people : undefined };
}

export const planStore = /* @__PURE__ */ createStore<Plan>({
  key: 'recipes.plan',
  version: 1,
  initial: { meals: [] },
  read: readPlan,
});
