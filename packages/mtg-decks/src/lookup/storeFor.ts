import { withChunkTimeout } from '@site/primitives/core';
import type { CardSource } from '../core/cards/card';
import { createCardStore, type CardStore } from './cardStore';
import { PICTURE_HOST, preconnect } from './preconnect';
import type * as Sources from './sources';

const stores = new WeakMap<object, { cached?: CardStore; uncached?: CardStore }>();

const loadSources = (): Promise<typeof Sources> => withChunkTimeout(import('./sources'));

/** Opens the connection to Scryfall, and downloads its client meanwhile. */
export function reachScryfall(): Promise<typeof Sources> {
  preconnect('https://api.scryfall.com');
  return loadSources();
}

function lazySource(own: CardSource | undefined, isCached: boolean): CardSource {
  let source = isCached ? undefined : own;
  return async (requests, options) => {
    if (!source) {
      if (!own) preconnect(PICTURE_HOST);
      const { scryfall, withCache } = await (own ? loadSources() : reachScryfall());
      source ??= isCached ? withCache(own ?? scryfall) : scryfall;
    }
    return source(requests, options);
  };
}

/** One store for each source, so that the whole page shares its answers and its queue. The default is Scryfall. */
export function storeFor(source?: CardSource, isCached = !source): CardStore {
  const pair = stores.get(source ?? reachScryfall) ?? {};
  stores.set(source ?? reachScryfall, pair);
  return (pair[isCached ? 'cached' : 'uncached'] ??= createCardStore(lazySource(source, isCached)));
}
