import { foldText } from '@site/primitives/core';
import type { Card } from '../cards/card';
import { CARD_TYPES, coloursOf, mainTypeOf, manaValueOf, type CardType } from '../cards/cardFacts';
import { BOARDS, onBoard, type Board } from '../decklist/decklist';
import { COLOURS, MANA_NAMES } from '../mana/colours';
import type { DeckCard } from './deckCard';

export type Grouping = 'name' | 'type' | 'manaValue' | 'colour' | 'category';

export interface CardGroup {
  board: Board;
  label: string;
  cards: DeckCard[];
}

type Place = [order: number, label: string];

const BOARD_NAMES: Record<Board, string> = {
  commander: 'Commander',
  main: 'Deck',
  sideboard: 'Sideboard',
  maybeboard: 'Maybeboard',
};

const LAST = Number.MAX_SAFE_INTEGER;

/** Ignores case, accents and an opening quote. `Intl.Collator` would too, but is slow to start. */
function sortByText<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, text: foldText(textOf(item)).replace(/^["']/, '') }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text))
    .map(({ item }) => item);
}

export function pluralOf(type: CardType): string {
  return type === 'Sorcery' ? 'Sorceries' : `${type}s`;
}

function placeByType(card: Card): Place {
  const type = mainTypeOf(card);
  return type ? [CARD_TYPES.indexOf(type), pluralOf(type)] : [LAST, 'Other'];
}

function placeByColour(card: Card): Place {
  const [colour, second] = coloursOf(card);
  if (second) return [5, 'Multicoloured'];
  return colour ? [COLOURS.indexOf(colour), MANA_NAMES[colour]] : [6, MANA_NAMES.C];
}

function placeOf({ card, category }: DeckCard, grouping: Grouping): Place {
  if (grouping === 'name') return [0, BOARD_NAMES.main];
  if (grouping === 'category') return category ? [0, category] : [LAST, 'Uncategorised'];
  if (!card.typeLine) return [LAST, 'Unknown'];
  if (grouping === 'type') return placeByType(card);
  if (mainTypeOf(card) === 'Land') return [LAST - 1, 'Lands'];
  return grouping === 'colour' ? placeByColour(card) : [manaValueOf(card), `Mana value ${manaValueOf(card)}`];
}

/** Each board's cards by name, with the main deck divided as asked. Empty groups are left out. */
export function groupCards(cards: readonly DeckCard[], grouping: Grouping): CardGroup[] {
  const sorted = sortByText(cards, ({ card }) => card.name);
  return BOARDS.flatMap((board) => {
    const groups = new Map<string, CardGroup & { order: number }>();
    for (const card of onBoard(sorted, board)) {
      const [order, label] = board === 'main' ? placeOf(card, grouping) : [0, BOARD_NAMES[board]];
      const group = groups.get(label) ?? { board, label, order, cards: [] };
      groups.set(label, group);
      group.cards.push(card);
    }
    return sortByText([...groups.values()], ({ label }) => label).sort((a, b) => a.order - b.order);
  });
}

/** The cards whose name, type, rules or category hold every word of the query. */
export function filterCards(cards: readonly DeckCard[], query: string): DeckCard[] {
  const simplify = (text: string): string => foldText(text).replace(/[',]/g, '');
  const words = simplify(query).split(/\s+/).filter(Boolean);
  return cards.filter(({ name, card, category }) => {
    const text =
      words.length > 0 ? simplify([name, card.name, card.typeLine, card.oracleText, category].join(' ')) : '';
    return words.every((word) => text.includes(word));
  });
}
