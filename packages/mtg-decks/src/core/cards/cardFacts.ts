import { coloursIn, type Colour } from '../mana/colours';
import { coloursOfCost, valueOfCost } from '../mana/manaCost';
import type { Card } from './card';

export interface CardFace {
  name: string;
  manaCost: string;
  typeLine: string;
  oracleText: string;
  stats: string;
}

/** In the order that lists show them. */
export const CARD_TYPES = [
  'Creature',
  'Planeswalker',
  'Battle',
  'Instant',
  'Sorcery',
  'Artifact',
  'Enchantment',
  'Land',
] as const;

export type CardType = (typeof CARD_TYPES)[number];

function faceAt(card: Card, index: number): CardFace {
  const part = (text = '', separator = '//'): string => text.split(separator)[index]?.trim() ?? '';
  return {
    name: part(card.name, ' // '),
    manaCost: part(card.manaCost),
    typeLine: part(card.typeLine),
    oracleText: part(card.oracleText, '\n//\n'),
    stats: part(card.stats),
  };
}

export function frontOf(card: Card): CardFace {
  return faceAt(card, 0);
}

export function facesOf(card: Card): CardFace[] {
  return card.name.split(' // ').map((_, index) => faceAt(card, index));
}

/** The card's layout. Bare facts carry none, so it is judged from the faces. */
export function layoutOf(card: Card): string {
  if (card.layout) return card.layout;
  const [front, back] = facesOf(card);
  if (!front || !back) return 'normal';
  if (/Adventure|Omen/.test(back.typeLine)) return 'adventure';
  // Of the cards with a land on the back, artifacts, legends and other enchantments transform.
  if (back.typeLine === 'Land' && /^(Instant|Sorcery|Creature|Land)|Aura/.test(front.typeLine))
    return 'modal_dfc';
  const isHalf = ({ typeLine }: CardFace): boolean => /Instant|Sorcery|Room/.test(typeLine);
  return isHalf(front) && isHalf(back) ? 'split' : 'transform';
}

export function isDoubleFaced(card: Card): boolean {
  return Boolean(card.backImage) || /transform|dfc|double_faced|reversible|art_series/.test(layoutOf(card));
}

export function isSplit(card: Card): boolean {
  return /split|aftermath/.test(layoutOf(card));
}

/** The clockwise turn, in degrees, that brings the rest of the front upright; 0 if it reads as it is. */
export function turnOf(card: Card): number {
  const layout = layoutOf(card);
  if (layout === 'flip') return 180;
  if (layout === 'aftermath') return -90;
  return layout === 'split' || layout === 'planar' || typesOf(card).includes('Battle') ? 90 : 0;
}

/** The cost of the card in a library: both halves of a split card, or else the front. */
export function costOf(card: Card): string {
  return isSplit(card) ? card.manaCost : frontOf(card).manaCost;
}

export function manaValueOf(card: Card): number {
  return card.manaValue ?? valueOfCost(costOf(card));
}

export function coloursOf(card: Card): Colour[] {
  return card.colours ? coloursIn(card.colours) : coloursOfCost(costOf(card));
}

export function identityOf(card: Card): Colour[] {
  // Symbols in reminder text, such as extort's, do not count.
  const written = coloursOfCost(`${card.manaCost}${card.oracleText}`.replace(/\(.*?\)/g, ''));
  return coloursIn(card.colourIdentity ?? [...written, ...(card.colours ?? [])]);
}

export function typesOf(card: Card): CardType[] {
  const words = frontOf(card)
    .typeLine.split(/ [—–-] /)[0]
    ?.split(' ');
  return CARD_TYPES.filter((type) => words?.includes(type));
}

/** The one type that a card is filed under. Whatever else a land is, it is played as a land. */
export function mainTypeOf(card: Card): CardType | undefined {
  const types = typesOf(card);
  return types.includes('Land') ? 'Land' : types[0];
}
