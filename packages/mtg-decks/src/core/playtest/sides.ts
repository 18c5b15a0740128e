import type { Card } from '../cards/card';
import { facesOf, frontOf, isDoubleFaced, layoutOf, type CardFace } from '../cards/cardFacts';
import type { Side } from './game';
import type { Transfer } from './play';

const FACE_DOWN: CardFace = {
  name: 'Face down',
  manaCost: '',
  typeLine: 'Creature',
  oracleText: '',
  stats: '2/2',
};

export const hasSecondSide = (card: Card): boolean => isDoubleFaced(card) || layoutOf(card) === 'flip';

export function faceUp(card: Card, side: Side = 'front'): CardFace {
  if (side === 'down') return FACE_DOWN;
  return (side === 'back' && facesOf(card)[1]) || frontOf(card);
}

export function isLand(card: Card, side?: Side): boolean {
  return /\bLand\b/.test(faceUp(card, side).typeLine);
}

/** Puts a card onto the battlefield. A planeswalker brings its loyalty. */
export function entering(id: number, card: Card, side?: Side): Transfer {
  const { typeLine, stats } = faceUp(card, side);
  const loyalty = /Planeswalker/.test(typeLine) && /^\d+$/.test(stats) ? Number(stats) : undefined;
  return { kind: 'move', id, to: 'battlefield', side, loyalty };
}

/** Plays a card: an instant or sorcery goes to the graveyard, and anything else stays. */
export function playing(id: number, card: Card, side?: Side): Transfer {
  const isSpell = /Instant|Sorcery/.test(faceUp(card, side).typeLine);
  return isSpell ? { kind: 'move', id, to: 'graveyard' } : entering(id, card, side);
}
