import type { Problem } from '@site/primitives/core';
import type { Card } from '../../core/cards/card';
import type { Format } from '../../core/formats';
import { createCatalogue } from './catalogue';
import type { FoundList } from './cubes';
import { findPrimers } from './findPrimers';
import { gatherLists } from './gatherLists';
import { checkEntry, reportMissingList } from './matchEntries';
import { missingFacts } from './readList';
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
import type { Report, SourceFile } from './sourceFile';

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

function withFreeKey(deck: ShelfDeck, taken: Set<string>): ShelfDeck {
  let { key } = deck;
  while (taken.has(key.toLowerCase())) key += `-${deck.file?.extension || 'list'}`;
  taken.add(key.toLowerCase());
  return { ...deck, key };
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
  const { lists, primers } = findPrimers(sources.lists, catalogue);
  const shelves = readShelves(sources);
  const {
    read: unplaced,
    matches,
    hidden,
  } = gatherLists(lists, [...shelves.values()], catalogue, showsPrivate);
  const isShown = (file: SourceFile): boolean => showsPrivate || !hidden.has(file);
  const decks = new Map<ShelfSettings, ShelfDeck[]>();
  const add = (shelf: ShelfSettings, deck: ShelfDeck): void =>
    void decks.set(shelf, [...(decks.get(shelf) ?? []), deck]);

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
      const primer = primers.get(file);
      add(shelf, {
        ...toShelfDeck(found, shelf, catalogue, entry),
        primer: primer && (showsPrivate || !primer.isPrivate) ? primer : undefined,
        isPrivate: shelf.isPrivate || hidden.has(file),
      });
    }
  }

  function placeEntry(entry: Entry, shelf: ShelfSettings): void {
    const { key, placeholder, isPrivate, complain } = entry;
    const named = matches.get(entry) ?? [];
    const [file] = named;
    const found = file && unplaced.get(file);
    if (placeholder && (showsPrivate || !isPrivate)) {
      // A placeholder's key is in its page's data, so it must not be a private list's name.
      add(shelf, toPlaceholder(named.every(isShown) ? entry : { ...entry, key: 'placeholder' }, catalogue));
    }
    if (found) {
      checkEntry(entry, named, catalogue);
      place(found, shelf, entry);
    } else if (file && isShown(file) && !placeholder) {
      complain('key', { message: `The key "${key}" is already on a shelf.`, severity: 'warning' });
    }
  }

  for (const shelf of shelves.values()) for (const entry of shelf.entries) placeEntry(entry, shelf);
  for (const [entry, named] of matches) {
    if (named.length === 0 && !entry.placeholder) reportMissingList(entry, [...unplaced.keys()]);
  }
  for (const found of unplaced.values()) {
    const name = found.file.folders?.[0] ?? guessShelf(found).name;
    const shelf = shelves.get(shelfKey(name)) ?? readShelfSettings(name, undefined, report);
    shelves.set(shelfKey(name), shelf);
    place(found, shelf);
  }
  const used = new Set([...decks.values()].flat().flatMap(({ file, primer }) => [file, primer]));
  for (const [list, primer] of primers) {
    if (used.has(primer) || primer.isPrivate) continue;
    const message = `This is left out, because ${list.path} is no deck of its own for it to be the primer of.`;
    if (hidden.has(list)) hidden.add(primer);
    else leaveOut(primer, { line: 1, message, severity: 'warning' });
  }
  if (!showsPrivate) for (const file of hidden) if (!file.isPrivate) keepPrivate?.(file);

  return [...shelves.values()].flatMap((shelf) => {
    const isStanding = STANDING_SHELVES.includes(shelf.name);
    if (shelf.isPrivate && !showsPrivate)
      return isStanding ? toShelf(readShelfSettings(shelf.name, undefined, report), []) : [];
    return isStanding || shelf.file || decks.has(shelf) ? toShelf(shelf, decks.get(shelf) ?? []) : [];
  });
}
