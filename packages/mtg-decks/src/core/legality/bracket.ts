import type { DeckCard } from '../analysis/deckCard';
import { hasType } from '../cards/cardRules';
import { playedIn } from './checkDeck';

const MOST_IN_BRACKET_3 = 3;

export interface GameChangers {
  found: DeckCard[];
  /** Cards whose data does not say. */
  unknown: DeckCard[];
  /** The lowest Commander bracket that allows as many as were found. */
  lowestBracket: 1 | 3 | 4;
}

/** The list of Game Changers is Scryfall's, as it changes. */
export function gameChangersIn(cards: readonly DeckCard[]): GameChangers {
  const played = playedIn(cards, {});
  const found = played.filter(({ card }) => card.isGameChanger);
  return {
    found,
    unknown: played.filter(({ card }) => card.isGameChanger === undefined && !hasType(card, 'Basic')),
    lowestBracket: found.length === 0 ? 1 : found.length > MOST_IN_BRACKET_3 ? 4 : 3,
  };
}
