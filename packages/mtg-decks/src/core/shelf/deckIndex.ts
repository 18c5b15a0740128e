import { frontName, nameKey } from '../cards/cardName';

export interface DeckLink {
  name: string;
  href: string;
}

/** Which decks play which cards. */
export interface DeckIndex {
  decks: DeckLink[];
  /** Each card's name, with the places in `decks` of those that play it. */
  cards: [name: string, decks: number[]][];
}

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

/** The part of an index that one deck's page needs: its own cards, in the other decks. */
export function indexAround({ decks, cards }: DeckIndex, href: string): DeckIndex {
  const own = decks.findIndex((deck) => deck.href === href);
  const shared = cards.filter(([, places]) => places.length > 1 && places.includes(own));
  const others = [...new Set(shared.flatMap(([, places]) => places))].filter((place) => place !== own);
  return {
    decks: others.flatMap((place) => decks[place] ?? []),
    cards: shared.map(([name, places]) => [
      name,
      places.flatMap((place) => (place === own ? [] : others.indexOf(place))),
    ]),
  };
}

export function decksPlaying({ decks, cards }: DeckIndex, name: string): DeckLink[] {
  const key = frontKey(name);
  const [, places = []] = cards.find(([other]) => frontKey(other) === key) ?? [];
  return places.flatMap((place) => decks[place] ?? []);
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
  const rank = ([name]: [string, number[]]): number => (nameKey(name).startsWith(key) ? 0 : 1);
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
