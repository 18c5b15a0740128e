import { frontName, nameKey } from '../cards/cardName';
import { defined } from '../cards/loose';
import type { Board, DeckEntry } from './decklist';
import type { Row } from './reading';

/** Codes that Arena and older tools use in place of Scryfall's. */
const SCRYFALL_SETS = new Map([
  ['dar', 'dom'],
  ['conf', 'con'],
  ['plist', 'plst'],
]);

function toEntry(row: Row, board: Board): DeckEntry {
  const code = row.set?.trim().toLowerCase();
  const set = code ? (SCRYFALL_SETS.get(code) ?? code) : undefined;
  // MTGO writes 116/350, and Arena writes 0 when it has no number.
  const collectorNumber = row.collectorNumber?.split('/')[0]?.replace(/^0+/, '');
  return defined({
    quantity: 0,
    name: row.name,
    board,
    set,
    collectorNumber: (set && collectorNumber) || undefined,
    category: row.category || undefined,
    line: row.line,
  });
}

/** Gives a card one key, whether a line names its front or both faces. */
function cardKeys(rows: Row[]): (name: string) => string {
  const wholeNames = new Map(rows.map(({ name }) => [nameKey(name), name]));
  const byFront = new Map<string, string>();
  for (const [key, name] of wholeNames) {
    if (frontName(name) !== name) byFront.set(nameKey(frontName(name)), key);
  }
  return (name) => byFront.get(nameKey(name)) ?? nameKey(name);
}

/** Adds up the lines for each card within each board, keeping the first printing and the fullest name. */
export function mergeRows(rows: Row[]): DeckEntry[] {
  const keyOf = cardKeys(rows);
  const entries = new Map<string, DeckEntry>();

  function entryFor(row: Row, board: Board): DeckEntry {
    const key = `${board} ${keyOf(row.name)}`;
    const entry = entries.get(key) ?? toEntry(row, board);
    entries.set(key, entry);
    if (row.name.length > entry.name.length) entry.name = row.name;
    return entry;
  }

  for (const row of rows) {
    if (row.zone === 'companion') entryFor(row, 'sideboard').isCompanion = true;
    else if (row.zone !== 'outside') entryFor(row, row.zone).quantity += row.quantity;
  }
  // Arena lists a companion again under Sideboard, and other tools do not.
  for (const entry of entries.values()) entry.quantity ||= 1;
  return [...entries.values()];
}
