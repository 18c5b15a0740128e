import type { Card } from '../cards/card';
import { onBoard } from '../decklist/decklist';
import type { DeckCard } from './deckCard';

export interface DeckToken {
  token: Card;
  /** The names of the cards that make it. */
  makers: string[];
}

/** The tokens that the deck and its sideboard make. Printings of one token count as one, once known. */
export function deckTokens(cards: readonly DeckCard[], complete: (token: Card) => Card): DeckToken[] {
  const tokens = new Map<string, DeckToken>();
  for (const { card } of onBoard(cards, 'commander', 'main', 'sideboard')) {
    for (const token of card.tokens?.map(complete) ?? []) {
      const key = [token.name, token.typeLine, token.stats, token.oracleText, token.colours].join('|');
      const entry = tokens.get(key) ?? { token, makers: [] };
      tokens.set(key, entry);
      if (!entry.makers.includes(card.name)) entry.makers.push(card.name);
    }
  }
  return [...tokens.values()].sort((a, b) => a.token.name.localeCompare(b.token.name, 'en'));
}
