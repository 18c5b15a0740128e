import type { Problem } from '@site/primitives/core';
import type { CardRequest } from '../cards/card';

export const BOARDS = ['commander', 'main', 'sideboard', 'maybeboard'] as const;

export type Board = (typeof BOARDS)[number];

/** All the copies of one card on one board. The name is spelled as the list spells it. */
export interface DeckEntry extends Omit<CardRequest, 'id'> {
  quantity: number;
  board: Board;
  /** The list's own heading or first tag for the card, such as "Ramp". */
  category?: string;
  /** A companion is in the sideboard. */
  isCompanion?: boolean;
  /** Where the card first appears, counted from 1. */
  line?: number;
}

export interface Decklist {
  /** The deck's name, if the file gives one. */
  title?: string;
  /** Scryfall's key for its format, if a host knows it. The parser does not set it. */
  format?: string;
  entries: DeckEntry[];
  /** The lines that could not be read. */
  problems: Problem[];
}

export function countCards(entries: readonly { quantity: number }[]): number {
  return entries.reduce((total, { quantity }) => total + quantity, 0);
}

export function onBoard<T extends { board: Board }>(entries: readonly T[], ...boards: Board[]): T[] {
  return entries.filter(({ board }) => boards.includes(board));
}
