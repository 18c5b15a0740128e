import { toDeckCards, type DeckCard } from '../core/analysis/deckCard';
import { indexCards } from '../core/cards/indexCards';
import { parseDecklist } from '../core/decklist/parseDecklist';
import { SAMPLE_CARDS, SAMPLE_LIST } from './sampleCards';

/** A list joined to the sample cards. */
export function sampleDeck(list = SAMPLE_LIST): DeckCard[] {
  const find = indexCards(SAMPLE_CARDS);
  return toDeckCards(
    parseDecklist(list).entries,
    (entry) => find(entry) ?? { name: entry.name, manaCost: '', typeLine: '' },
  );
}
