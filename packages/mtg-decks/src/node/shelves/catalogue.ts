import { nearestMatch } from '@site/primitives/node';
import type { Card, CardRequest } from '../../core/cards/card';
import { frontName } from '../../core/cards/cardName';
import { indexCards, type FindCard } from '../../core/cards/indexCards';

export const MAX_TYPO_EDITS = 2;

/** The host's card facts. */
export interface Catalogue {
  find: FindCard;
  /** A card with no facts has a name and no type. */
  cardFor: (request: CardRequest) => Card;
  /** The known name that this one may be a slip for. */
  nearest: (name: string) => string | undefined;
}

/** A quick test that spares a large collection millions of comparisons. */
const mayBeSlip = (typed: string, name: string): boolean =>
  Math.abs(typed.length - name.length) <= MAX_TYPO_EDITS &&
  (typed[0]?.toUpperCase() === name[0] || typed.at(-1)?.toLowerCase() === name.at(-1));

export function createCatalogue(cards: readonly Card[]): Catalogue {
  const find = indexCards(cards);
  const names = cards.map(({ name }) => frontName(name));
  const guesses = new Map<string, string | undefined>();
  return {
    find,
    cardFor: (request) => find(request) ?? { name: request.name, manaCost: '', typeLine: '' },
    nearest(whole) {
      const typed = frontName(whole);
      if (!guesses.has(typed)) {
        const candidates = names.filter((name) => mayBeSlip(typed, name));
        guesses.set(typed, nearestMatch(typed, candidates, MAX_TYPO_EDITS));
      }
      return guesses.get(typed);
    },
  };
}
