import { useDeferredValue, useEffect, useMemo } from 'react';
import type { Decklist } from '../../core/decklist/decklist';
import { inOrderOfNeed } from '../../lookup/inOrderOfNeed';
import { useCards } from '../../lookup/useCards';
import { preloadPicture } from '../card/CardPicture';
import type { DeckViewOptions } from './DeckView';

/** Gives a fetched deck back one render late, so that its cards and first picture load while it is drawn. */
export function useHeadStart(deck: Decklist | undefined, options: DeckViewOptions): Decklist | undefined {
  const { initialCard } = options;
  const requests = useMemo(() => inOrderOfNeed(deck?.entries ?? [], initialCard), [deck, initialCard]);
  const { cardFor } = useCards(requests, options);
  const picture = requests[0] && cardFor(requests[0]).image;
  useEffect(() => {
    if (picture) preloadPicture(picture);
  }, [picture]);
  return useDeferredValue(deck) === deck ? deck : undefined;
}
