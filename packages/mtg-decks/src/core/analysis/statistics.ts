import { CARD_TYPES, costOf, mainTypeOf, manaValueOf, type CardType } from '../cards/cardFacts';
import { countCards, onBoard } from '../decklist/decklist';
import { MANA_TYPES, type ManaType } from '../mana/colours';
import { symbolsIn } from '../mana/manaCost';
import { countSources, sourcesIn, type SourceCount } from '../manaBase/sources';
import type { DeckCard } from './deckCard';

/** The curve's last bar holds this mana value and all above it. */
export const TOP_OF_CURVE = 7;

export interface ManaBalance {
  mana: ManaType;
  /** A hybrid symbol counts for each of its colours. */
  pips: number;
  sources: SourceCount;
}

export interface DeckStatistics {
  /** How many spells there are at each mana value, from 0. */
  curve: number[];
  /** Lands aside. `undefined` when there are no spells. */
  averageManaValue?: number;
  /** Each card counts once, under its main type. */
  types: { type: CardType; count: number }[];
  /** For each kind of mana that a cost asks for. */
  balance: ManaBalance[];
  /** Cards of which nothing is known. No other figure counts them. */
  unknown: number;
}

function sum(cards: DeckCard[], valueOf: (card: DeckCard['card']) => number): number {
  return cards.reduce((total, { card, quantity }) => total + quantity * valueOf(card), 0);
}

function pipsIn(cards: DeckCard[], mana: ManaType): number {
  return sum(cards, (card) => symbolsIn(costOf(card)).filter((one) => one.split('/').includes(mana)).length);
}

/** Figures for the main deck with its commanders. */
export function deckStatistics(cards: readonly DeckCard[]): DeckStatistics {
  const played = onBoard(cards, 'commander', 'main');
  const known = played.filter(({ card }) => card.typeLine);
  const spells = known.filter(({ card }) => mainTypeOf(card) !== 'Land');
  const sources = sourcesIn(onBoard(known, 'main'));
  const barOf = ({ card }: DeckCard): number => Math.min(Math.floor(manaValueOf(card)), TOP_OF_CURVE);
  return {
    curve: Array.from({ length: TOP_OF_CURVE + 1 }, (_, bar) =>
      countCards(spells.filter((spell) => barOf(spell) === bar)),
    ),
    averageManaValue: spells.length > 0 ? sum(spells, manaValueOf) / countCards(spells) : undefined,
    types: CARD_TYPES.map((type) => ({
      type,
      count: countCards(known.filter(({ card }) => mainTypeOf(card) === type)),
    })).filter(({ count }) => count > 0),
    balance: MANA_TYPES.map((mana) => ({
      mana,
      pips: pipsIn(known, mana),
      sources: countSources(sources, [mana]),
    })).filter(({ pips }) => pips > 0),
    unknown: countCards(played) - countCards(known),
  };
}
