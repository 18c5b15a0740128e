import { frontOf, identityOf } from '../cards/cardFacts';
import { countCards, onBoard } from '../decklist/decklist';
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

/** The deck's colours, unless too few of its cards are known to be sure of them. */
export function knownColours(cards: readonly DeckCard[]): Colour[] | undefined {
  const commanders = onBoard(cards, 'commander');
  const deciding = commanders.length > 0 ? commanders : onBoard(cards, 'main');
  const unknown = countCards(deciding.filter(({ card }) => !card.typeLine));
  return unknown <= countCards(deciding) / 10 ? deckColours(cards) : undefined;
}
