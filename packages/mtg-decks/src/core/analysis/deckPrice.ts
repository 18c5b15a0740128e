import type { CardPrices } from '../cards/card';
import { countCards, onBoard } from '../decklist/decklist';
import type { DeckCard } from './deckCard';

const SIGNS = { usd: '$', eur: '€' };
const CURRENCIES = ['usd', 'eur'] as const;

export interface DeckPrice extends CardPrices {
  /** How many cards have no price, and so add nothing. */
  unpriced: number;
}

/** `$12.50 · €11.00`, or empty when there is no price. */
export function formatPrices(prices: CardPrices = {}): string {
  return CURRENCIES.flatMap((currency) => {
    const amount = prices[currency];
    return amount ? SIGNS[currency] + amount.toFixed(2) : [];
  }).join(' · ');
}

/** What the deck and its sideboard cost, dated by the oldest price. `undefined` when none is known. */
export function deckPrice(cards: readonly DeckCard[]): DeckPrice | undefined {
  const owned = onBoard(cards, 'commander', 'main', 'sideboard');
  const priced = owned.filter(({ card }) => formatPrices(card.prices));
  if (priced.length === 0) return undefined;
  const [usd, eur] = CURRENCIES.map((currency) =>
    priced.reduce((total, { card, quantity }) => total + quantity * (card.prices?.[currency] ?? 0), 0),
  );
  const [date] = priced.flatMap(({ card }) => card.prices?.date ?? []).sort();
  return { usd, eur, date, unpriced: countCards(owned) - countCards(priced) };
}
