import { decodeText, type Problem } from '@site/primitives/core';
import type { Card, CardRequest } from '../../core/cards/card';
import type { DeckEntry } from '../../core/decklist/decklist';
import {
  arrangeShelves,
  type Shelf,
  type ShelfFormat,
  type ShelfSources,
  type SourceFile,
} from '../shelves/arrangeShelves';
import { parseCardFacts } from '../shelves/parseCardFacts';
import { parseShelfFile } from '../shelves/shelfFile';

export interface DeckFiles extends Pick<ShelfSources, 'shelves' | 'lists'> {
  /** The present `cards.json`, if there is one. */
  cards?: SourceFile;
}

export interface SyncProblem extends Problem {
  /** The `path` of the file. */
  file: string;
}

/** A place where a card is named. */
interface Mention {
  file: string;
  line: number;
  request: CardRequest;
}

interface DeckSources {
  /** The rows of `cards.json`, or `undefined` if it cannot be read. */
  stored: Card[] | undefined;
  decks: { file: string; format: ShelfFormat; entries: DeckEntry[] }[];
  mentions: Mention[];
  problems: SyncProblem[];
}

/** The rows as written, because checked cards lack any fields that the owner has added. */
function writtenRows(text: string): Card[] | undefined {
  try {
    return JSON.parse(text) as Card[];
  } catch {
    return undefined;
  }
}

/** A tile may show a card that is in no list, as a placeholder does. */
function tileMentions(shelf: Shelf, file: SourceFile | undefined): Mention[] {
  if (!file) return [];
  const { value, lineOf } = parseShelfFile(file.read());
  return (value?.decks ?? []).flatMap(({ key, preview, placeholder }, index) => {
    const deck = shelf.decks.find((candidate) => candidate.key === key);
    if (!deck || !(preview ?? placeholder)) return [];
    return {
      file: file.path,
      line: lineOf(['decks', index, 'preview']),
      request: { name: deck.preview.name },
    };
  });
}

/** Reads the decks as a build does, so that both agree on which cards are shown and in which format. */
export function readDeckFiles({ shelves: shelfFiles, lists, cards }: DeckFiles): DeckSources {
  const problems: SyncProblem[] = [];
  function reportErrors({ path }: SourceFile, found: Problem[]): void {
    // A build's warnings are of cards that are missing from cards.json, which a sync is about to mend.
    const errors = found.filter(({ severity }) => severity !== 'warning');
    problems.push(...errors.map((problem) => ({ ...problem, file: path })));
  }

  const text = decodeText(cards?.read() ?? '');
  const facts = parseCardFacts(text);
  if (cards) reportErrors(cards, facts.problems);

  const shelves = arrangeShelves({ shelves: shelfFiles, lists, cards: [], report: reportErrors });
  const paths = new Map(lists.map(({ name, path }) => [name.toLowerCase(), path]));
  const decks = shelves.flatMap(({ format, decks: slots }) =>
    slots.flatMap(({ key, list }) =>
      list ? { file: paths.get(key.toLowerCase()) ?? key, format, entries: list.decklist.entries } : [],
    ),
  );
  const mentions = [
    ...decks.flatMap(({ file, entries }) =>
      entries.map((entry) => ({ file, line: entry.line ?? 1, request: entry })),
    ),
    ...shelves.flatMap((shelf) => tileMentions(shelf, shelfFiles[shelf.format])),
  ];
  return { stored: facts.value && (writtenRows(text) ?? facts.value), decks, mentions, problems };
}
