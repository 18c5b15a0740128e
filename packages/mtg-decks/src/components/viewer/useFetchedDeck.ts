import { useHydrated, useLoaded, type Loaded } from '@site/primitives';
import { useState } from 'react';
import type { Decklist } from '../../core/decklist/decklist';
import { fetchDecklist, prefetchDecklist } from '../../lookup/fetchDecklist';
import { inOrderOfNeed } from '../../lookup/inOrderOfNeed';
import { lookUpAhead } from '../../lookup/lookUpAhead';
import { reachScryfall } from '../../lookup/storeFor';
import type { DeckViewOptions } from './DeckView';

/** The list, its cards and the first picture each wait for the one before, so none waits for a render too. */
export function useFetchedDeck(src: string | undefined, options: DeckViewOptions): Loaded<Decklist> {
  const { cards, source, initialCard } = options;
  const isInBrowser = useHydrated();
  // Started by the first render itself, and taken over by `load`.
  useState(() => src && isInBrowser && prefetchDecklist(src));

  async function load(address: string): Promise<Decklist> {
    // While the list is on its way, get ready to look up its cards.
    if (!cards && !source) reachScryfall().catch(() => undefined);
    const deck = await fetchDecklist(address);
    lookUpAhead(inOrderOfNeed(deck.entries, initialCard), options);
    return deck;
  }

  return useLoaded(src ? () => load(src) : undefined, src);
}
