import type { CardSource } from '../core/cards/card';
import { createScryfall } from '../core/scryfall/createScryfall';
import { createCardCache } from './cardCache';
import { createCardStore, type CardStore } from './cardStore';
import { PICTURE_HOST, preconnect } from './preconnect';

const stores = new WeakMap<CardSource, { cached?: CardStore; uncached?: CardStore }>();
const ask = /* @__PURE__ */ createScryfall();

/** The default source, with one queue for the page. */
const scryfall: CardSource = (requests, options) => {
  preconnect(PICTURE_HOST);
  return ask(requests, options);
};

/** One store for each source, so that the whole page shares its answers and its queue. */
export function storeFor(source = scryfall, isCached = source === scryfall): CardStore {
  const pair = stores.get(source) ?? {};
  stores.set(source, pair);
  return isCached
    ? (pair.cached ??= createCardStore(source, createCardCache()))
    : (pair.uncached ??= createCardStore(source));
}
