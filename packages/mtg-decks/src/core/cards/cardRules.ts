// What analysis reads from a card's type line and rules. It is apart from cardFacts, which a first load needs.
import type { Colour } from '../mana/colours';
import type { Card } from './card';
import { facesOf, frontOf, layoutOf, typesOf } from './cardFacts';

export const BASIC_TYPES: Record<Colour, string> = {
  W: 'Plains',
  U: 'Island',
  B: 'Swamp',
  R: 'Mountain',
  G: 'Forest',
};

/** Whether the front's type line has this type, supertype or subtype. */
export function hasType(card: Card, type: string): boolean {
  return frontOf(card).typeLine.split(' ').includes(type);
}

export function subtypesOf(card: Card): string {
  return frontOf(card).typeLine.split(/ [—–-] /)[1] ?? '';
}

/** The colours that a land makes by its basic land types. */
export function coloursOfLandTypes(card: Card): Colour[] {
  return (Object.keys(BASIC_TYPES) as Colour[]).filter((colour) => hasType(card, BASIC_TYPES[colour]));
}

export function isPermanent(card: Card): boolean {
  return typesOf(card).some((type) => type !== 'Instant' && type !== 'Sorcery');
}

/** A land, or a modal card with one on its back. A back that is reached only by transforming is not played. */
export function isPlayableAsLand(card: Card): boolean {
  const faces = layoutOf(card) === 'modal_dfc' ? facesOf(card) : [frontOf(card)];
  return faces.some(({ typeLine }) => /\bLand\b/.test(typeLine));
}

/** The front's rules, or `undefined` if they are not known. Stored cards from Scryfall may omit empty rules. */
export function rulesOf(card: Card): string | undefined {
  return card.oracleText !== undefined || card.url ? frontOf(card).oracleText : undefined;
}

export function withoutReminders(rules: string): string {
  return rules.replace(/ ?\([^()]*\)/g, '');
}

/** Less the abilities that it gives to tokens and other cards. */
export function withoutQuotations(rules: string): string {
  return rules.replace(/["“][^"”]*["”]/g, '');
}
