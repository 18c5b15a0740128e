import { createStore } from '@site/primitives';
import { MEASURES, type Measures } from '../core/amounts/convert';

/** A cook who wants US measures wants them in every recipe. */
export const measuresStore = /* @__PURE__ */ createStore<Measures>({
  key: 'recipes.measures',
  version: 1,
  initial: 'written',
  read: (data) => MEASURES.find((measures) => measures === data),
});
