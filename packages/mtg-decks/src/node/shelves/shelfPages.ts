import { counted, type SearchRecord } from '@site/primitives/core';
import { knownColours } from '../../core/analysis/deckColours';
import type { Card } from '../../core/cards/card';
import { countCards, onBoard, type Decklist } from '../../core/decklist/decklist';
import { describeColours } from '../../core/mana/colours';
import { hrefOfCard, indexAround, indexDecks, type DeckIndex } from '../../core/shelf/deckIndex';
import type { ShelfSlot } from '../../core/shelf/shelfSlot';
import type { Shelf, ShelfFormat } from './arrangeShelves';
import type { ReadList } from './readList';
import type { ShelfDeck } from './shelfDeck';

/** With more decks than this, search finds a card once, and not once for each deck that plays it. */
export const MANY_DECKS = 100;

/** A list as a viewer takes it, with its own cards and no others. */
export interface ShownList {
  deck: Decklist;
  cards: Card[];
  isCube?: boolean;
}

/** What the page of one open deck holds. */
export interface DeckPage extends ShownList {
  key: string;
  title: string;
  /** One line, for search engines and link previews. */
  description: string;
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

const playedNames = ({ list }: PlacedDeck): string[] =>
  onBoard(list.cards, 'commander', 'main', 'sideboard').map(({ card }) => card.name);

const titleOf = ({ name, isPrivate }: ShelfDeck): string => (isPrivate ? `${name} (private)` : name);

/** What a tile says where its shelf would give the wrong idea. */
function noteOn({ rules, isGuessed, group }: ShelfDeck, shelf: Shelf): string | undefined {
  if (isGuessed) return rules?.name ?? 'Format not stated';
  return rules === shelf.rules || group ? undefined : rules?.name;
}

function describe({ description, list: { cards }, rules, isCube }: PlacedDeck): string {
  const size = counted(countCards(onBoard(cards, 'commander', 'main')), 'card');
  if (isCube) return description ?? `${rules ? 'Cube' : 'List'} of ${size}.`;
  const commanders = onBoard(cards, 'commander').map(({ card }) => card.name);
  const leader = commanders.length > 0 ? `, led by ${commanders.join(' and ')}` : '';
  const colours = knownColours(cards);
  const kind = [colours && describeColours(colours), rules?.name].filter(Boolean).join(' ');
  return description ?? `${kind ? `${kind} deck` : 'Deck'} of ${size}${leader}.`;
}

function toSlot(deck: ShelfDeck, shelf: Shelf, href: string): ShelfSlot {
  const { key, preview, description, list, group, isCube } = deck;
  const { legalities, isGameChanger, prices, tokens, url, ...shown } = preview;
  const slot = { key, name: titleOf(deck), preview: shown, description };
  if (!list) return slot;
  return {
    ...slot,
    href,
    group,
    note: noteOn(deck, shelf),
    colours: isCube ? undefined : knownColours(list.cards),
  };
}

export function showList({ decklist, cards, format }: ReadList, isCube?: boolean, rules = format): ShownList {
  const known = new Set(cards.flatMap(({ card }) => (card.typeLine ? card : [])));
  return {
    deck: {
      format: rules?.legality,
      entries: decklist.entries.map(({ line, ...entry }) => entry),
      problems: [],
    },
    cards: [...known],
    isCube,
  };
}

function deckRecord(placed: PlacedDeck): SearchRecord {
  const { key, href, shelf, group, isGuessed } = placed;
  const context = (isGuessed && noteOn(placed, shelf)) || [shelf.title, group].filter(Boolean).join(' / ');
  return { group: 'Decks', title: titleOf(placed), context, text: `${key}. ${describe(placed)}`, href };
}

function cardRecords({ decks, cards }: DeckIndex): SearchRecord[] {
  return cards.flatMap(([title, places]) => {
    const playing = places.flatMap((place) => decks[place] ?? []);
    const listed = decks.length > MANY_DECKS ? playing.slice(0, 1) : playing;
    const more = playing.length - listed.length;
    return listed.map(({ name, href }) => ({
      group: 'Cards',
      title,
      context: more > 0 ? `${name} and ${counted(more, 'other deck')}` : name,
      href: hrefOfCard(href, title),
    }));
  });
}

/**
 * Everything that a site shows of its shelves. `hrefOf` gives the address of a deck. Where more than
 * `mostNamed` other decks play a card, a deck's page holds only their number.
 */
export function shelfPages(
  shelves: Shelf[],
  hrefOf: (format: ShelfFormat, key: string) => string,
  { mostNamed = Infinity }: { mostNamed?: number } = {},
): ShelfPages {
  const placed = shelves.flatMap((shelf) =>
    shelf.decks.flatMap(({ list, ...deck }) =>
      list ? { ...deck, list, shelf, href: hrefOf(shelf.format, deck.key) } : [],
    ),
  );
  const index = indexDecks(
    placed.map((deck) => ({ name: titleOf(deck), href: deck.href, cardNames: playedNames(deck) })),
  );
  const around = indexAround(index, mostNamed);
  const toPage = (deck: PlacedDeck): DeckPage => ({
    key: deck.key,
    title: titleOf(deck),
    description: describe(deck),
    ...showList(deck.list, deck.isCube, deck.rules),
    otherDecks: around(deck.href),
    text: deck.list.text,
  });
  return {
    index,
    searchRecords: [...placed.map(deckRecord), ...cardRecords(index)],
    shelves: shelves.map((shelf) => ({
      ...shelf,
      slots: shelf.decks.map((deck) => toSlot(deck, shelf, hrefOf(shelf.format, deck.key))),
      decks: placed.filter((deck) => deck.shelf === shelf).map(toPage),
    })),
  };
}
