import type { SearchRecord } from '@site/primitives/core';
import { deckColours } from '../../core/analysis/deckColours';
import type { Card } from '../../core/cards/card';
import { countCards, onBoard, type Decklist } from '../../core/decklist/decklist';
import { describeColours } from '../../core/mana/colours';
import { hrefOfCard, indexAround, indexDecks, type DeckIndex } from '../../core/shelf/deckIndex';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import type { Shelf, ShelfDeck, ShelfFormat } from './arrangeShelves';
import type { ReadList } from './readList';

/** What the page of one open deck holds: its own cards and no others. */
export interface DeckPage {
  key: string;
  title: string;
  /** One line, for search engines and link previews. */
  description: string;
  deck: Decklist;
  cards: Card[];
  otherDecks: DeckIndex;
  /** The list as a text file. */
  text: string;
}

export interface ShelfPage extends Omit<Shelf, 'decks'> {
  slots: ShelfSlot[];
  decks: DeckPage[];
}

export interface ShelfPages {
  shelves: ShelfPage[];
  index: DeckIndex;
  searchRecords: SearchRecord[];
}

type PlacedDeck = ShelfDeck & { list: ReadList; href: string; shelf: Shelf };

const playedCards = ({ list }: PlacedDeck): Card[] => [
  ...new Map(
    onBoard(list.cards, 'commander', 'main', 'sideboard').map(({ card }) => [card.name, card]),
  ).values(),
];

function describe({ description, list: { cards }, shelf }: PlacedDeck): string {
  const commanders = onBoard(cards, 'commander').map(({ card }) => card.name);
  const size = countCards(onBoard(cards, 'commander', 'main'));
  const leader = commanders.length > 0 ? `, led by ${commanders.join(' and ')}` : '';
  return (
    description ?? `${describeColours(deckColours(cards))} ${shelf.format} deck of ${size} cards${leader}.`
  );
}

function toSlot({ key, name, preview, description, list }: ShelfDeck, href: string): ShelfSlot {
  const { legalities, prices, tokens, url, ...shown } = preview;
  return { key, name, preview: shown, description, ...(list && { href, colours: deckColours(list.cards) }) };
}

function toPage(placed: PlacedDeck, index: DeckIndex): DeckPage {
  const { key, name, list, href } = placed;
  const known = new Set(list.cards.flatMap(({ card }) => (card.typeLine ? card : [])));
  return {
    key,
    title: name,
    description: describe(placed),
    deck: { entries: list.decklist.entries.map(({ line, ...entry }) => entry), problems: [] },
    cards: [...known].map(({ legalities, ...card }) => card),
    otherDecks: indexAround(index, href),
    text: list.text,
  };
}

function toRecords(placed: PlacedDeck): SearchRecord[] {
  const { key, name, href, shelf } = placed;
  return [
    { group: 'Decks', title: name, context: shelf.title, text: `${key}. ${describe(placed)}`, href },
    ...playedCards(placed).map((card) => ({
      group: 'Cards',
      title: card.name,
      context: name,
      href: hrefOfCard(href, card.name),
    })),
  ];
}

/** Everything that a site shows of its shelves. `hrefOf` gives the address of a deck. */
export function shelfPages(
  shelves: Shelf[],
  hrefOf: (format: ShelfFormat, key: string) => string,
): ShelfPages {
  const placed = shelves.flatMap((shelf) =>
    shelf.decks.flatMap(({ list, ...deck }) =>
      list ? { ...deck, list, shelf, href: hrefOf(shelf.format, deck.key) } : [],
    ),
  );
  const index = indexDecks(
    placed.map((deck) => ({ ...deck, cardNames: playedCards(deck).map(({ name }) => name) })),
  );
  return {
    index,
    searchRecords: placed.flatMap(toRecords),
    shelves: shelves.map((shelf) => ({
      ...shelf,
      slots: shelf.decks.map((deck) => toSlot(deck, hrefOf(shelf.format, deck.key))),
      decks: placed.filter((deck) => deck.shelf === shelf).map((deck) => toPage(deck, index)),
    })),
  };
}
