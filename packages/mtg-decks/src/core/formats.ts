import { nameKey } from './cards/cardName';

/** A way to play. A rule that is left out does not apply. */
export interface Format {
  name: string;
  /** Other names that people give it. */
  aliases?: string[];
  /** How many cards a deck has, its commanders included. */
  size?: { cards: number; isExact: boolean };
  /** The most copies of one card. */
  copies?: number;
  /** The most cards in a sideboard. Where there is none, cards listed in one are only ideas. */
  sideboard?: number;
  /** The deck is led from the command zone, and keeps to its leader's colours. */
  hasCommander?: boolean;
  /** What may lead it. A planeswalker brings a signature spell. @default a legendary creature */
  leader?: 'legendary creature or planeswalker' | 'planeswalker' | 'uncommon creature';
  /** Its key in Scryfall's `legalities`. */
  legality?: string;
  /** How many tiles a row of its shelf has. */
  columns?: number;
  /** A pool to draft from: it is shown by colour, and no hand is drawn from it. */
  isCube?: boolean;
}

const constructed = (name: string, legality = nameKey(name)): Format => ({
  name,
  size: { cards: 60, isExact: false },
  copies: 4,
  sideboard: 15,
  legality,
});

const led = (name: string, cards: number, legality = nameKey(name)): Format => ({
  name,
  size: { cards, isExact: true },
  copies: 1,
  hasCommander: true,
  legality,
  columns: 5,
});

export const COMMANDER: Format = { ...led('Commander', 100), aliases: ['EDH', 'cEDH'] };
export const MODERN = constructed('Modern');
export const CUBE: Format = { name: 'Cube', isCube: true };

export const FORMATS: readonly Format[] = [
  COMMANDER,
  MODERN,
  constructed('Standard'),
  constructed('Pioneer'),
  constructed('Legacy'),
  constructed('Vintage'),
  constructed('Pauper'),
  constructed('Premodern'),
  constructed('Historic'),
  constructed('Timeless'),
  { ...led('Brawl', 100), leader: 'legendary creature or planeswalker', aliases: ['Historic Brawl'] },
  { ...led('Standard Brawl', 60), leader: 'legendary creature or planeswalker' },
  { ...led('Oathbreaker', 60), leader: 'planeswalker' },
  led('Duel Commander', 100, 'duel'),
  { ...led('Pauper Commander', 100), leader: 'uncommon creature', aliases: ['PDH', 'Pauper EDH'] },
  CUBE,
];

/** Every format that a deck can be checked against. The later ones make no shelf, as `Future` may mean anything. */
export const CHECKED_FORMATS: readonly Format[] = [
  ...FORMATS.filter(({ legality }) => legality),
  constructed('Alchemy'),
  constructed('Explorer'),
  constructed('Future Standard', 'future'),
  constructed('Old School'),
  constructed('Penny Dreadful', 'penny'),
  { name: 'Gladiator', size: { cards: 100, isExact: false }, copies: 1, legality: 'gladiator' },
  led('PreDH', 100),
];

/** By Scryfall's key for its legality, or else by its name. */
export function formatWithKey(key: string): Format | undefined {
  const wanted = formatNamed(key)?.legality ?? nameKey(key);
  return CHECKED_FORMATS.find(({ legality }) => legality === wanted);
}

/** The format that a folder or shelf is named after: `pauper`, `EDH decks` or `Vintage Cube`, but not `Modern Horizons`. */
export function formatNamed(text: string): Format | undefined {
  if (/(^|[^a-zA-Z])(cube|CUBE)s?([^a-z]|$)|Cubes?([^a-z]|$)/.test(text)) return CUBE;
  const key = nameKey(text.replaceAll('_', ' ')).replace(/(deck|list|decklist)s?$/, '');
  return FORMATS.find(({ name, aliases = [] }) => [name, ...aliases].some((one) => nameKey(one) === key));
}
