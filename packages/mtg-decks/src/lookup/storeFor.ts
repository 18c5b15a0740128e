import { withChunkTimeout } from '@site/primitives/core';
import type { CardSource } from '../core/cards/card';
import { createCardCache } from './cardCache';
import { createCardStore, type CardStore } from './cardStore';
import { PICTURE_HOST, preconnect } from './preconnect';

const stores = new WeakMap<CardSource, { cached?: CardStore; uncached?: CardStore }>();
let client: CardSource | undefined;

/** Downloads Scryfall's client while the connection opens. A page that has all its cards needs neither. */
export async function reachScryfall(): Promise<CardSource> {
  preconnect('https://api.scryfall.com');
  const { createScryfall } = await withChunkTimeout(import('../core/scryfall/createScryfall'));
  return (client ??= createScryfall());
}

/** The default source, with one queue for the page. */
const scryfall: CardSource = async (requests, options) => {
  preconnect(PICTURE_HOST);
  return (await reachScryfall())(requests, options);
};

/** One store for each source, so that the whole page shares its answers and its queue. */
export function storeFor(source = scryfall, isCached = source === scryfall): CardStore {
  const pair = stores.get(source) ?? {};
  stores.set(source, pair);
  return isCached
    ? (pair.cached ??= createCardStore(source, createCardCache()))
    : (pair.uncached ??= createCardStore(source));
}
