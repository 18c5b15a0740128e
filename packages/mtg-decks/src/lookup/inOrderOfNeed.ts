import { BOARDS, type DeckEntry } from '../core/decklist/decklist';

/** The card that shows first must be in the first batch, or its picture waits for the second. */
export function inOrderOfNeed(entries: readonly DeckEntry[], firstName?: string): DeckEntry[] {
  const rank = ({ name, board }: DeckEntry): number =>
    firstName?.startsWith(name) ? -1 : BOARDS.indexOf(board);
  return entries.toSorted((a, b) => rank(a) - rank(b) || (a.name < b.name ? -1 : 1));
}
