import { counted } from '@site/primitives/core';
import type { ReactElement } from 'react';
import type { DeckCard } from '../../core/analysis/deckCard';
import { knownColours } from '../../core/analysis/deckColours';
import { deckPrice, formatPrices } from '../../core/analysis/deckPrice';
import { countCards, onBoard } from '../../core/decklist/decklist';
import { ColourPips } from '../mana/ColourPips';

/** The deck's colours, size and price, on one line. */
export function DeckSummary({ cards }: { cards: DeckCard[] }): ReactElement {
  const size = countCards(onBoard(cards, 'commander', 'main'));
  const sideboard = countCards(onBoard(cards, 'sideboard'));
  const price = deckPrice(cards);
  const colours = knownColours(cards);
  const facts = [
    counted(size, 'card') + (sideboard ? ` + ${sideboard}` : ''),
    price && (price.unpriced ? 'at least ' : '') + formatPrices(price),
  ];
  return (
    <span>
      {colours && <ColourPips colours={colours} />} {facts.filter(Boolean).join(' · ')}
    </span>
  );
}
