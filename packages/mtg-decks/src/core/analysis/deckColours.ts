import { frontOf, identityOf } from '../cards/cardFacts';
import { onBoard } from '../decklist/decklist';
import { coloursIn, type Colour } from '../mana/colours';
import { symbolsIn } from '../mana/manaCost';
import type { DeckCard } from './deckCard';

/** The commanders' colours, and those that the main deck needs. Hybrid and Phyrexian mana need none. */
export function deckColours(cards: readonly DeckCard[]): Colour[] {
  return coloursIn([
    ...onBoard(cards, 'commander').flatMap(({ card }) => identityOf(card)),
    ...onBoard(cards, 'main').flatMap(({ card }) => symbolsIn(frontOf(card).manaCost)),
  ]);
}
