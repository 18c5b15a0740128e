import type { PictureSource } from '@site/primitives/core';

/** What is written on a custom card. Symbols are in braces, and each line of `rules` is a paragraph. */
export interface CardText {
  /** The name as it appears in addresses: `marl-the-ferryman`. */
  id: string;
  name: string;
  cost?: string;
  type?: string;
  rules?: string;
  flavour?: string;
  /** Power and toughness (`3/4`), or loyalty (`5`). */
  stats?: string;
  /** What the art shows, for those who cannot see it. */
  scene?: string;
  /** How many the deck has. @default 1 */
  copies?: number;
  /** Tokens are shown apart, after the deck. */
  isToken?: boolean;
  /** It is the second side of a card. */
  isBack?: boolean;
  /** The id of a back's front, where that is known. */
  frontId?: string;
}

export interface PreconCard extends CardText {
  picture: PictureSource;
}

/** A place in the deck that is left open on purpose. */
export interface BlankSlot {
  /** What belongs there, or an empty string. */
  blank: string;
}

/** A deck of custom cards. */
export interface Precon<Card extends CardText = PreconCard> {
  title: string;
  description?: string;
  /** The deck's own keywords. */
  mechanics?: { name: string; text: string }[];
  /** In the order in which they are shown. */
  slots: (Card | BlankSlot)[];
  /** The back that the cards share, for Tabletop Simulator. */
  cardBack?: PictureSource;
}

export function isBlank(slot: CardText | BlankSlot): slot is BlankSlot {
  return 'blank' in slot;
}

export function cardsOf<Card extends CardText>({ slots }: Precon<Card>): Card[] {
  return slots.filter((slot): slot is Card => !isBlank(slot));
}

/** Each card as often as the deck has it. */
export function copiesOf<Card extends CardText>(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => Array<Card>(card.copies ?? 1).fill(card));
}

/** The name, told apart from that of its front. */
export function labelOf({ name, isBack }: CardText): string {
  return isBack ? `${name} (reverse)` : name;
}

export function isLandscape({ width, height }: { width: number; height: number }): boolean {
  return width > height;
}
