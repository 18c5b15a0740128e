import { createStore } from '@site/primitives';
import { isOwnHref, isRecord } from './shapes';

/** It keeps the moment at which it ends, not a count, so a sleeping tab or a reload loses no time. */
export interface Timer {
  id: string;
  /** "Simmer, step 3" */
  label: string;
  recipeTitle: string;
  recipeHref: string;
  endsAt: number;
  /** While this is set, the clock stands at this moment. */
  pausedAt?: number;
}

function isTimer(value: unknown): value is Timer {
  return (
    isRecord(value) &&
    [value.id, value.label, value.recipeTitle].every((text) => typeof text === 'string') &&
    isOwnHref(value.recipeHref) &&
    [value.endsAt, value.pausedAt ?? 0].every(Number.isFinite)
  );
}

export const timerStore = /* @__PURE__ */ createStore<Timer[]>({
  key: 'recipes.timers',
  version: 1,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isTimer) : undefined),
});
