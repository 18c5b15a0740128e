import type { Card } from '../cards/card';
import type { DeckEntry } from '../decklist/decklist';

/** An entry with what is known of its card. */
export interface DeckCard extends DeckEntry {
  /** Unique in its deck, and steady while card data arrives. */
  key: string;
  card: Card;
}

export function toDeckCards(entries: readonly DeckEntry[], cardFor: (entry: DeckEntry) => Card): DeckCard[] {
  return entries.map((entry) => ({ ...entry, key: `${entry.board} ${entry.name}`, card: cardFor(entry) }));
}
