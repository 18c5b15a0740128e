import type { Problem } from '@site/primitives/core';
import type { Card } from '../../core/cards/card';
import type { Format } from '../../core/formats';
import { createCatalogue, type Catalogue } from './catalogue';
import { joinCubes, type FoundList } from './cubes';
import { matchEntries, reportMissingList } from './matchEntries';
import { missingFacts, MISSING_FACTS, readList } from './readList';
import { guessShelf, toPlaceholder, toShelfDeck, type ShelfDeck } from './shelfDeck';
import {
  readShelfSettings,
  shelfKey,
  shelfName,
  STANDING_SHELVES,
  titleOf,
  type Entry,
  type ShelfSettings,
} from './shelfSettings';
import { placeOf, type Report, type SourceFile } from './sourceFile';

/** A shelf's name, as it is in its address. */
export type ShelfFormat = string;

const USUAL_COLUMNS = 4;
/** For a shelf that holds nothing but guesses, whose name would claim too much. */
const GUESSED_TITLES: Record<string, string> = {
  Commander: 'Commander-Style Decks',
  Modern: 'Unsorted Decks',
  Cube: 'Card Pools',
};

export interface ShelfSources {
  /** Each shelf's file, by the shelf's name. */
  shelves: Partial<Record<ShelfFormat, SourceFile>>;
  lists: readonly SourceFile[];
  cards: readonly Card[];
  report: Report;
  /** Hears of a file that is no decklist. @default `report` */
  leaveOut?: (file: SourceFile, problem: Problem) => void;
  /** Hears of a list that a shelf's file keeps off the site. */
  keepPrivate?: (file: SourceFile) => void;
  /** Keeps private shelves and decks, marked with `isPrivate`. @default false */
  showsPrivate?: boolean;
}

export interface Shelf {
  format: ShelfFormat;
  title: string;
  rows?: number[];
  /** @default 4 */
  columns?: number;
  rules?: Format;
  file?: SourceFile;
  isPrivate?: boolean;
  decks: ShelfDeck[];
}

/** Shelves by their keys: the standing two, then those of the folders and files. */
function readShelves({ shelves, lists, report }: ShelfSources): Map<string, ShelfSettings> {
  const files = new Map(Object.entries(shelves).map(([name, file]) => [shelfKey(name), file]));
  const names = [...lists.flatMap(({ folders }) => folders?.[0] ?? []), ...Object.keys(shelves)];
  const settings = new Map<string, ShelfSettings>();
  for (const name of [...STANDING_SHELVES, ...names]) {
    const key = shelfKey(name);
    if (!settings.has(key)) settings.set(key, readShelfSettings(shelfName(name), files.get(key), report));
  }
  return settings;
}

/** Where two lists want one address, the first keeps it: one in no folder, and then a `.txt`. */
function inOrderOfClaim(lists: readonly SourceFile[]): SourceFile[] {
  const rank = ({ folders, extension }: SourceFile): number =>
    (folders?.length ? 2 : 0) + Number(extension !== 'txt');
  return lists.toSorted((a, b) => rank(a) - rank(b));
}

function withFreeKey(deck: ShelfDeck, taken: Set<string>): ShelfDeck {
  let { key } = deck;
  while (taken.has(key.toLowerCase())) key += `-${deck.file?.extension || 'list'}`;
  taken.add(key.toLowerCase());
  return { ...deck, key };
}

function checkPreview({ preview, complain }: Entry, { find, nearest }: Catalogue): void {
  const meant = preview && !find({ name: preview }) && nearest(preview);
  const message = `"${preview}" is not in cards.json. Did you mean "${meant}"?`;
  if (meant) complain('preview', { message, severity: 'warning', kind: MISSING_FACTS });
}

function toShelf(settings: ShelfSettings, placed: ShelfDeck[]): Shelf {
  const { name, title, rows, columns, rules, file, isPrivate } = settings;
  const taken = new Set<string>();
  const decks = placed.map((deck) => withFreeKey(deck, taken));
  const isAllGuessed = !file && decks.length > 0 && decks.every(({ isGuessed }) => isGuessed);
  const isFormat = rules?.name === name && !rules.isCube;
  return {
    format: name,
    title:
      title ??
      (isAllGuessed ? GUESSED_TITLES[name] : undefined) ??
      (isFormat ? `${name} Decks` : titleOf(name)),
    rows: rows ?? undefined,
    columns: columns ?? rules?.columns ?? USUAL_COLUMNS,
    rules,
    file,
    isPrivate,
    decks: decks.toSorted((a, b) => (a.group ?? '').localeCompare(b.group ?? '', 'en', { numeric: true })),
  };
}

/**
 * Puts each list where a shelf's file names it, or else on the shelf of its folder, or else on the one that its
 * size suggests. Commander and Modern come first, even if they are empty.
 */
export function arrangeShelves(sources: ShelfSources): Shelf[] {
  const { report, keepPrivate, showsPrivate = false } = sources;
  const leaveOut = sources.leaveOut ?? ((file, problem) => report(file, [problem]));
  const catalogue = createCatalogue(sources.cards);
  const shelves = readShelves(sources);
  const shelfOf = ({ folders }: SourceFile): ShelfSettings | undefined =>
    shelves.get(shelfKey(folders?.[0] ?? ''));

  const files = inOrderOfClaim(sources.lists);
  const hidden = new Set(files.filter((file) => file.isPrivate || shelfOf(file)?.isPrivate));
  const hide = (matches: Map<Entry, SourceFile[]>): void => {
    for (const [entry, found] of matches) if (entry.isPrivate) for (const file of found) hidden.add(file);
  };
  const isShown = (file: SourceFile): boolean => showsPrivate || !hidden.has(file);

  // A private entry may name one file of a cube, or the whole of it.
  hide(matchEntries([...shelves.values()], files));
  const read = joinCubes(files.filter(isShown).map((file) => ({ file, list: readList(file, catalogue) })));
  const unplaced = new Map(read.map((found) => [found.file, found]));
  const matches = matchEntries(
    [...shelves.values()],
    [...unplaced.keys(), ...files.filter((file) => !isShown(file))],
  );
  hide(matches);

  const decks = new Map<ShelfSettings, ShelfDeck[]>([...shelves.values()].map((shelf) => [shelf, []]));

  function place(found: FoundList, shelf: ShelfSettings, entry?: Entry): void {
    const { file, list, parts = [found] } = found;
    unplaced.delete(file);
    if (!isShown(file) || entry?.placeholder || (shelf.isPrivate && !showsPrivate)) {
      for (const part of parts) hidden.add(part.file);
    } else if (list.doubt && (!entry || list.cards.length === 0)) {
      leaveOut(file, {
        line: 1,
        message: list.doubt,
        severity: 'warning',
        kind: 'files that are not decklists',
      });
    } else {
      for (const part of parts)
        report(part.file, [...part.list.problems, ...missingFacts(part.list.cards, catalogue)]);
      const deck = toShelfDeck(found, shelf, catalogue, entry);
      decks.get(shelf)?.push({ ...deck, isPrivate: deck.isPrivate || hidden.has(file) });
    }
  }

  const listless: Entry[] = [];
  for (const shelf of shelves.values()) {
    for (const entry of shelf.entries) {
      const { key, placeholder, isPrivate, complain } = entry;
      const [file, other] = matches.get(entry) ?? [];
      const found = file && unplaced.get(file);
      if (found) checkPreview(entry, catalogue);
      // A placeholder's key is in its page's data, so it must not be a private list's name.
      const slot = file && !isShown(file) ? { ...entry, key: 'placeholder' } : entry;
      if (placeholder && (showsPrivate || !isPrivate)) decks.get(shelf)?.push(toPlaceholder(slot, catalogue));
      if (found) place(found, shelf, entry);
      else if (!file && !placeholder) listless.push(entry);
      else if (file && isShown(file) && !placeholder)
        complain('key', { message: `The key "${key}" is already on a shelf.`, severity: 'warning' });
      if (found && other && placeOf(other) !== placeOf(file)) {
        const message = `More than one list is named "${key}". Write "${placeOf(file)}" to say which.`;
        complain('key', { message, severity: 'warning' });
      }
    }
  }
  for (const entry of listless) reportMissingList(entry, [...unplaced.keys()]);

  for (const found of [...unplaced.values()]) {
    const { name } = guessShelf(found);
    const shelf =
      shelfOf(found.file) ?? shelves.get(shelfKey(name)) ?? readShelfSettings(name, undefined, report);
    if (!decks.has(shelf)) decks.set(shelf, []);
    shelves.set(shelfKey(shelf.name), shelf);
    place(found, shelf);
  }
  if (!showsPrivate) for (const file of hidden) if (!file.isPrivate) keepPrivate?.(file);

  return [...decks].flatMap(([shelf, placed]) => {
    const isHidden = shelf.isPrivate && !showsPrivate;
    if (STANDING_SHELVES.includes(shelf.name))
      return toShelf(isHidden ? readShelfSettings(shelf.name, undefined, report) : shelf, placed);
    return !isHidden && (shelf.file ?? placed.length > 0) ? toShelf(shelf, placed) : [];
  });
}
