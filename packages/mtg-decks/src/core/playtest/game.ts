import { seededRandom } from '@site/primitives/core';
import { OPENING_HAND } from '../analysis/drawOdds';
import type { CardRequest } from '../cards/card';
import type { Board } from '../decklist/decklist';

export const ZONES = [
  'library',
  'hand',
  'battlefield',
  'graveyard',
  'exile',
  'command',
  'sideboard',
] as const;
export const CARD_COUNTERS = ['+1/+1', '−1/−1', 'Loyalty', 'Other'] as const;
export const TALLIES = ['Life', 'Opponent', 'Poison', 'Energy', 'Experience'] as const;

export type Zone = (typeof ZONES)[number];
export type CardCounter = (typeof CARD_COUNTERS)[number];
export type Tally = (typeof TALLIES)[number];
export type Side = 'front' | 'back' | 'down';

/** Enough to find a card's data again. A game holds none itself, as it may arrive later or change. */
export interface Identity extends CardRequest {
  /** Tells apart tokens of one name. */
  stats?: string;
}

/** One card or token on the table. */
export interface Piece {
  id: number;
  card: Identity;
  isToken?: boolean;
  /** How often a commander has left the command zone for the battlefield. Only commanders have it. */
  casts?: number;
  isTapped?: boolean;
  /** @default 'front' */
  side?: Side;
  counters?: Partial<Record<CardCounter, number>>;
}

/** What a game is dealt from. */
export interface Setup {
  entries: (CardRequest & { quantity: number; board: Board })[];
  life: number;
  freeMulligans: number;
}

export interface Game {
  /** The library's top card is first. Elsewhere the latest arrival is last. */
  zones: Record<Zone, Piece[]>;
  /** 0 until the opening hand is settled. */
  turn: number;
  mulligans: number;
  freeMulligans: number;
  /** How many cards of a kept hand must still go to the bottom. */
  toBottom: number;
  tallies: Record<Tally, number>;
  hasCommandZone: boolean;
  nextId: number;
  /** What happened last, in words. */
  news: string;
}

export function shuffled(pieces: readonly Piece[], seed: number): Piece[] {
  const random = seededRandom(seed);
  const result: Piece[] = [];
  for (const piece of pieces) {
    const place = Math.floor(random() * (result.length + 1));
    result.push(result[place] ?? piece);
    result[place] = piece;
  }
  return result;
}

export function dealHand(pieces: readonly Piece[], seed: number): Pick<Game['zones'], 'hand' | 'library'> {
  const library = shuffled(pieces, seed);
  return { hand: library.splice(0, OPENING_HAND), library };
}

export function deal({ entries, life, freeMulligans }: Setup, seed: number): Game {
  let nextId = 0;
  const piecesOn = (wanted: Board): Piece[] =>
    entries.flatMap(({ quantity, board, ...card }) =>
      board === wanted ? Array.from({ length: quantity }, () => ({ id: nextId++, card })) : [],
    );
  const zones = {
    ...dealHand(piecesOn('main'), seed),
    command: piecesOn('commander').map((piece) => ({ ...piece, casts: 0 })),
    sideboard: piecesOn('sideboard'),
    battlefield: [],
    graveyard: [],
    exile: [],
  };
  const tallies = { Life: life, Opponent: life, Poison: 0, Energy: 0, Experience: 0 };
  const hasCommandZone = zones.command.length > 0 || freeMulligans > 0;
  return {
    zones,
    hasCommandZone,
    turn: 0,
    mulligans: 0,
    freeMulligans,
    toBottom: 0,
    tallies,
    nextId,
    news: '',
  };
}

export interface Placed {
  piece: Piece;
  zone: Zone;
}

export function locate({ zones }: Game, id: number | undefined): Placed | undefined {
  for (const zone of ZONES) {
    const piece = zones[zone].find((candidate) => candidate.id === id);
    if (piece) return { piece, zone };
  }
  return undefined;
}

/** The London mulligan deals seven each time. This many go to the bottom on keeping. */
export function priceOfKeeping({ mulligans, freeMulligans }: Game): number {
  return Math.max(0, mulligans - freeMulligans);
}

export function canMulligan(game: Game): boolean {
  return game.turn === 0 && game.toBottom === 0 && priceOfKeeping(game) < game.zones.hand.length;
}
