import { foldText } from '@site/primitives/core';
import type { Card } from '../cards/card';
import { CARD_TYPES, coloursOf, mainTypeOf, manaValueOf, type CardType } from '../cards/cardFacts';
import { BOARDS, onBoard, type Board } from '../decklist/decklist';
import { MANA_NAMES } from '../mana/colours';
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

const COLOUR_GROUPS = ['White', 'Blue', 'Black', 'Red', 'Green', 'Multicoloured', 'Colourless', 'Lands'];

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

/** A cube's own headings stand in for the cards that are not known yet. */
function colourGroupOf({ card, category = '' }: DeckCard): string {
  if (!card.typeLine) return category;
  if (mainTypeOf(card) === 'Land') return 'Lands';
  const [colour, second] = coloursOf(card);
  return second ? 'Multicoloured' : MANA_NAMES[colour ?? 'C'];
}

function placeOf(deckCard: DeckCard, grouping: Grouping): Place {
  const { card, category } = deckCard;
  const colourGroup = grouping === 'colour' ? colourGroupOf(deckCard) : '';
  if (COLOUR_GROUPS.includes(colourGroup)) return [COLOUR_GROUPS.indexOf(colourGroup), colourGroup];
  if (grouping === 'name') return [0, BOARD_NAMES.main];
  if (grouping === 'category') return category ? [0, category] : [LAST, 'Uncategorised'];
  if (!card.typeLine) return [LAST, 'Unknown'];
  if (grouping === 'type') return placeByType(card);
  if (mainTypeOf(card) === 'Land') return [LAST - 1, 'Lands'];
  return [manaValueOf(card), `Mana value ${manaValueOf(card)}`];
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
