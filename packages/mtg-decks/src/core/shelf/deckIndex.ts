import { frontName, nameKey } from '../cards/cardName';

export interface DeckLink {
  name: string;
  href: string;
}

/** Which decks play which cards. */
export interface DeckIndex {
  decks: DeckLink[];
  /** Each card's name, with the places in `decks` of those that play it, or else their number. */
  cards: [name: string, decks: number[], count?: number][];
}

/** More links to decks than this are folded away. */
export const MAX_UNFOLDED = 4;

/** The address of a deck, open on one of its cards. */
export function hrefOfCard(deckHref: string, name: string): string {
  return `${deckHref}?${new URLSearchParams({ card: name })}`;
}

const frontKey = (name: string): string => nameKey(frontName(name));

export function indexDecks(decks: readonly (DeckLink & { cardNames: readonly string[] })[]): DeckIndex {
  const cards = new Map<string, [string, number[]]>();
  decks.forEach(({ cardNames }, place) => {
    for (const name of cardNames) {
      const row = cards.get(frontKey(name)) ?? [name, []];
      cards.set(frontKey(name), row);
      if (row[1].at(-1) !== place) row[1].push(place);
    }
  });
  return {
    decks: decks.map(({ name, href }) => ({ name, href })),
    cards: [...cards.values()].sort(([a], [b]) => a.localeCompare(b, 'en')),
  };
}

/** Gives the part of an index that a deck's page needs: its own cards, in the other decks. */
export function indexAround({ decks, cards }: DeckIndex, mostNamed: number): (href: string) => DeckIndex {
  const shared = decks.map((): DeckIndex['cards'] => []);
  for (const row of cards) if (row[1].length > 1) for (const place of row[1]) shared[place]?.push(row);

  return (href) => {
    const own = decks.findIndex((deck) => deck.href === href);
    const rows = shared[own] ?? [];
    const named = rows.flatMap(([, places]) => (places.length - 1 > mostNamed ? [] : places));
    const others = [...new Set(named)].filter((place) => place !== own);
    return {
      decks: others.flatMap((place) => decks[place] ?? []),
      cards: rows.map(([name, places]) =>
        places.length - 1 > mostNamed
          ? [name, [], places.length - 1]
          : [name, places.flatMap((place) => (place === own ? [] : others.indexOf(place)))],
      ),
    };
  };
}

function rowOf({ cards }: DeckIndex, name: string): DeckIndex['cards'][number] {
  const key = frontKey(name);
  return cards.find(([other]) => frontKey(other) === key) ?? [name, []];
}

export function decksPlaying(index: DeckIndex, name: string): DeckLink[] {
  return rowOf(index, name)[1].flatMap((place) => index.decks[place] ?? []);
}

export function countPlaying(index: DeckIndex, name: string): number {
  const [, places, count = places.length] = rowOf(index, name);
  return count;
}

export interface CardSearch {
  /** The cards that fit, with those that start as typed first. */
  names: string[];
  /** By deck address. */
  plays: Map<string, DeckLink & { cardNames: string[] }>;
}

/** The decks that play the card of that name or, if there is none, any card with those letters in its name. */
export function searchIndex({ decks, cards }: DeckIndex, typed: string): CardSearch {
  const key = nameKey(typed);
  const partial = cards.filter(([name]) => nameKey(name).includes(key));
  const exact = partial.filter(([name]) => [nameKey(name), frontKey(name)].includes(key));
  const rank = ([name]: DeckIndex['cards'][number]): number => (nameKey(name).startsWith(key) ? 0 : 1);
  const found = exact.length > 0 ? exact : partial.sort((a, b) => rank(a) - rank(b));

  const plays: CardSearch['plays'] = new Map();
  for (const [name, places] of found) {
    for (const deck of places.flatMap((place) => decks[place] ?? [])) {
      const play = plays.get(deck.href) ?? { ...deck, cardNames: [] };
      plays.set(deck.href, play);
      play.cardNames.push(name);
    }
  }
  return { names: found.map(([name]) => name), plays };
}
