import { createStore, useStore } from '@site/primitives';
import { withQuery } from '../core/browse/scaleQuery';
import { isRecord } from './shapes';

/** Long enough to choose and cook a meal. Tomorrow's cook starts with every recipe. */
const KEPT_FOR_MS = 3 * 60 * 60 * 1000;

const browsingStore = /* @__PURE__ */ createStore({
  key: 'recipes.browsing',
  version: 1,
  initial: { query: '', savedAt: 0 },
  read: (data) =>
    isRecord(data) && typeof data.query === 'string' && Date.now() - Number(data.savedAt) < KEPT_FOR_MS
      ? { query: data.query, savedAt: Number(data.savedAt) }
      : undefined,
});

export function rememberFilters(query: string): void {
  if (query || browsingStore.get().query) browsingStore.set({ query, savedAt: Date.now() });
}

/** The index's address, with the filters that it was left with. */
export function useIndexHref(indexHref: string): string {
  return withQuery(indexHref, useStore(browsingStore).query);
}
