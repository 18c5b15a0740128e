import type { Card } from '../cards/card';
import { isSplit } from '../cards/cardFacts';
import { faceNames, frontName } from '../cards/cardName';
import { BOARDS, countCards, onBoard, type DeckEntry } from './decklist';
import { parseDecklist } from './parseDecklist';

export type ExportFormat = 'arena' | 'mtgo' | 'text';

export interface ExportOptions {
  /** Neither game has a maybeboard, or can import one. @default true for `text`, false for the games */
  hasMaybeboard?: boolean;
}

type Entry = DeckEntry & { card?: Card };
type Section = [heading: string, entries: Entry[]];

/** Where Arena's code for a set is not Scryfall's. */
const ARENA_SETS: Record<string, string> = { DOM: 'DAR', CON: 'CONF' };
/** Bare facts do not tell an aftermath card from another split card, but there are few of them. */
const AFTERMATH =
  /^(appeal|claim|commit|consign|cut|destined|driven|dusk|failure|farm|grind|heaven|indulge|insult|leave|mouth|never|onward|prepare|rags|reason|reduce|refuse|road|spring|start|struggle) ?\//i;

function isAftermath({ name, card }: Entry): boolean {
  if (card?.layout === 'aftermath' || AFTERMATH.test(card?.name ?? name)) return true;
  return !card?.typeLine && name.includes('///');
}

function printingInArena({ set = '', collectorNumber }: Entry): string {
  const code = set.toUpperCase();
  return code && collectorNumber ? ` (${ARENA_SETS[code] ?? code}) ${collectorNumber}` : '';
}

/** The games know a split card by both halves, and any other card by its front. */
function nameInGame({ name, card }: Entry, separator: string): string {
  if (!card?.typeLine) return faceNames(name).join(separator);
  return isSplit(card) ? faceNames(card.name).join(separator) : frontName(card.name);
}

const NAMES: Record<ExportFormat, (entry: Entry) => string> = {
  arena: (entry) => nameInGame(entry, isAftermath(entry) ? ' /// ' : ' // ') + printingInArena(entry),
  mtgo: (entry) => nameInGame(entry, '/'),
  text: ({ name }) => name,
};

function write(sections: Section[], format: ExportFormat): string {
  const lineOf = (entry: Entry): string => `${entry.quantity} ${NAMES[format](entry)}\n`;
  return sections
    .filter(([, entries]) => entries.length > 0)
    .map(([heading, entries]) => (heading && `${heading}\n`) + entries.map(lineOf).join(''))
    .join('\n');
}

function withHeadings(entries: readonly Entry[], format: ExportFormat): string {
  const companions = entries.flatMap((entry) => (entry.isCompanion ? { ...entry, quantity: 1 } : []));
  return write(
    [
      ['Commander', onBoard(entries, 'commander')],
      ['Companion', format === 'arena' ? companions : []],
      ['Deck', onBoard(entries, 'main')],
      ['Sideboard', onBoard(entries, 'sideboard')],
      ['Maybeboard', onBoard(entries, 'maybeboard')],
    ],
    format,
  );
}

/** MTGO has no headings: the sideboard follows a blank line, and commanders come last. */
function forMtgo(entries: readonly Entry[]): string {
  const commanders = onBoard(entries, 'commander');
  return write(
    [
      ['', onBoard(entries, 'main')],
      [commanders.length > 0 ? 'Sideboard' : '', onBoard(entries, 'sideboard')],
      ['', commanders],
      ['Maybeboard', onBoard(entries, 'maybeboard')],
    ],
    'mtgo',
  );
}

/** Whether a text gives as many cards as these on each board. */
export function readsBack(text: string, entries: readonly Entry[]): boolean {
  const read = parseDecklist(text).entries;
  return BOARDS.every((board) => countCards(onBoard(read, board)) === countCards(onBoard(entries, board)));
}

/**
 * Writes a list that `parseDecklist` reads back with the same cards on the same boards. Give each entry
 * its `card`, if known, to have names spelled as the game expects.
 */
export function exportDecklist(
  all: readonly Entry[],
  format: ExportFormat,
  { hasMaybeboard = format === 'text' }: ExportOptions = {},
): string {
  const entries = hasMaybeboard ? all : onBoard(all, 'commander', 'main', 'sideboard');
  const bare = format === 'mtgo' ? forMtgo(entries) : undefined;
  // Blank lines cannot mark the boards of a deck of an odd size, so that one gets headings after all.
  return bare && readsBack(bare, entries) ? bare : withHeadings(entries, format);
}
