import type { Card } from '../cards/card';
import type { Colour } from '../mana/colours';

/** One place in a grid of decks. */
export interface ShelfSlot {
  key: string;
  name: string;
  /** The card on the tile. It is looked up if it has no picture. */
  preview: Card;
  /** The deck's own address. A slot with none is a placeholder, and opens nothing. */
  href?: string;
  /** Left out when they are not known. */
  colours?: Colour[];
  description?: string;
  /** A few small words under the name, such as a format that is not the shelf's. */
  note?: string;
  /** Slots of one group stand together under its name. */
  group?: string;
}

export interface ColourFilter {
  colours: Colour[];
  /** The deck must have no other colours. */
  isExact: boolean;
}

export function hasColours({ colours: own }: ShelfSlot, { colours, isExact }: ColourFilter): boolean {
  if (!own) return colours.length === 0 && !isExact;
  return colours.every((colour) => own.includes(colour)) && (!isExact || own.length === colours.length);
}

/** The places, from 0, at which rows of the given lengths begin. */
export function rowStarts(rows: readonly number[]): number[] {
  return rows.map((_, row) => rows.slice(0, row + 1).reduce((total, length) => total + length, 0));
}
