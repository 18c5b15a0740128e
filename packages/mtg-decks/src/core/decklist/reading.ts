import type { Problem } from '@site/primitives/core';
import type { CardLine } from './cardLine';
import type { Zone } from './headings';

const MAX_QUANTITY = 9999;
/** The longest real name has 141 letters. */
const MAX_NAME_LENGTH = 200;

/** One line or element that holds a card. */
export interface Row extends CardLine {
  quantity: number;
  zone: Zone;
  line: number;
}

/** What each format's reader gives, before rows are merged into entries. */
export interface Reading {
  title?: string;
  rows: Row[];
  problems: Problem[];
}

export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** Keeps a row if it is sound, and otherwise says what is wrong with it. */
export function addRow(reading: Reading, row: Row): boolean {
  const { name, quantity, line } = row;
  let message: string | undefined;
  if (!name) message = 'The card has no name.';
  else if (name.length > MAX_NAME_LENGTH || !/\p{L}|__/u.test(name))
    message = `${quote(name)} is not a card name.`;
  else if (!Number.isInteger(quantity) || quantity < 1 || quantity > MAX_QUANTITY) {
    message = `The quantity of ${quote(name)} must be a whole number from 1 to ${MAX_QUANTITY}.`;
  }
  if (message) reading.problems.push({ line, message });
  else reading.rows.push(row);
  return !message;
}
