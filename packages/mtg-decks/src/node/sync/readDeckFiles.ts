import { decodeText, type Problem } from '@site/primitives/core';
import type { Card, CardRequest } from '../../core/cards/card';
import { arrangeShelves, type Shelf, type ShelfSources } from '../shelves/arrangeShelves';
import { parseCardFacts } from '../shelves/parseCardFacts';
import { MISSING_FACTS } from '../shelves/readList';
import type { SourceFile } from '../shelves/sourceFile';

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
  shelves: Shelf[];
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

function mentionsOn({ file: shelfFile, decks }: Shelf): Mention[] {
  return decks.flatMap(({ sources = [], preview, previewLine }) => [
    ...sources.flatMap(({ file, list }) =>
      list.decklist.entries.map((entry) => ({ file: file.path, line: entry.line ?? 1, request: entry })),
    ),
    // A tile may show a card that is in no list, as a placeholder does.
    ...(shelfFile && previewLine
      ? [{ file: shelfFile.path, line: previewLine, request: { name: preview.name } }]
      : []),
  ]);
}

/** Reads the decks as a build does, so that both agree on which are shown and in which format. */
export function readDeckFiles({ cards, ...files }: DeckFiles): DeckSources {
  const problems: SyncProblem[] = [];
  function report({ path }: SourceFile, found: Problem[]): void {
    const lasting = found.filter(({ kind }) => kind !== MISSING_FACTS);
    problems.push(...lasting.map((problem) => ({ ...problem, file: path })));
  }

  const text = decodeText(cards?.read() ?? '');
  const facts = parseCardFacts(text);
  if (cards) report(cards, facts.problems);

  const shelves = arrangeShelves({ ...files, cards: facts.value ?? [], report });
  const stored = facts.value && (writtenRows(text) ?? facts.value);
  return { stored, shelves, mentions: shelves.flatMap(mentionsOn), problems };
}
