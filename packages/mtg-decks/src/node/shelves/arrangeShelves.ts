import { titleFromName, type Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import type { Card } from '../../core/cards/card';
import { countCards, onBoard } from '../../core/decklist/decklist';
import {
  createCatalogue,
  MAX_TYPO_EDITS,
  readList,
  signatureCard,
  type Catalogue,
  type ReadList,
} from './readList';
import { parseShelfFile, type SlotSettings } from './shelfFile';

export const SHELF_FORMATS = ['Commander', 'Modern'] as const;

export type ShelfFormat = (typeof SHELF_FORMATS)[number];

const PLACEHOLDER_CARD: Card = { name: 'Gone Missing', manaCost: '{4}{U}', typeLine: 'Sorcery' };
/** With no commander marked, a deck this large is taken for a Commander deck all the same. */
const NEARLY_A_HUNDRED = 98;

export interface SourceFile {
  path: string;
  /** With no folder or extension. A list's name is its key. */
  name: string;
  extension: string;
  read: () => Uint8Array;
}

export interface ShelfSources {
  shelves: Partial<Record<ShelfFormat, SourceFile>>;
  lists: readonly SourceFile[];
  cards: readonly Card[];
  report: (file: SourceFile, problems: Problem[]) => void;
}

export interface ShelfDeck {
  key: string;
  name: string;
  preview: Card;
  description?: string;
  /** A placeholder has none. */
  list?: ReadList;
}

export interface Shelf {
  format: ShelfFormat;
  title: string;
  rows?: number[];
  decks: ShelfDeck[];
}

/** Reports a problem at a field of one slot. */
type Complain = (field: string, problem: Omit<Problem, 'line'>) => void;

/** A key that is nearly the name of a list on no shelf is a slip. Any other's list has been removed. */
function missingList(key: string, unplaced: Iterable<SourceFile>): Omit<Problem, 'line'> {
  const guess = nearestMatch(
    key,
    [...unplaced].map(({ name }) => name),
    MAX_TYPO_EDITS,
  );
  return guess
    ? { message: `There is no lists/${key}.txt. Did you mean "${guess}"?` }
    : { severity: 'warning', message: `There is no lists/${key}.txt, so this deck is left out.` };
}

function toDeck(
  { key, name, preview, description, placeholder }: SlotSettings,
  list: ReadList | undefined,
  catalogue: Catalogue,
): ShelfDeck {
  const fallback =
    (list && signatureCard(list.cards)) ?? catalogue.find(PLACEHOLDER_CARD) ?? PLACEHOLDER_CARD;
  if (placeholder) return { key, name: placeholder, preview: fallback };
  return {
    key,
    name: name ?? list?.decklist.title ?? titleFromName(key),
    preview: preview ? catalogue.cardFor({ name: preview }) : fallback,
    description: description ?? undefined,
    list,
  };
}

function formatOf({ cards }: ReadList): ShelfFormat {
  const isCommander =
    onBoard(cards, 'commander').length > 0 || countCards(onBoard(cards, 'main')) >= NEARLY_A_HUNDRED;
  return isCommander ? 'Commander' : 'Modern';
}

/** Puts each list where a shelf's file names it, or else at the end of the shelf that suits it. */
export function arrangeShelves({ shelves: files, lists, cards, report }: ShelfSources): Shelf[] {
  const catalogue = createCatalogue(cards);
  const unplaced = new Set(lists);
  const takenKeys = new Set<string>();
  const listless: { key: string; complain: Complain }[] = [];

  function open(file: SourceFile): ReadList {
    const list = readList(file.read(), file.extension, catalogue);
    report(file, list.problems);
    return list;
  }

  function place(slot: SlotSettings, complain: Complain): ShelfDeck[] {
    const { key, preview, placeholder } = slot;
    const file = lists.find(({ name }) => name.toLowerCase() === key.toLowerCase());
    const isRepeat = takenKeys.has(key.toLowerCase());
    takenKeys.add(key.toLowerCase());
    if (file) unplaced.delete(file);

    if (isRepeat) complain('key', { message: `The key "${key}" is already on a shelf.` });
    else if (placeholder) return [toDeck(slot, undefined, catalogue)];
    else if (file) {
      const guess = preview && !catalogue.find({ name: preview }) && catalogue.nearest(preview);
      if (guess)
        complain('preview', {
          severity: 'warning',
          message: `"${preview}" is not in cards.json. Did you mean "${guess}"?`,
        });
      return [toDeck(slot, open(file), catalogue)];
    } else listless.push({ key, complain });
    return [];
  }

  const shelves = SHELF_FORMATS.map((format): Shelf => {
    const file = files[format];
    const { value, problems, lineOf } = parseShelfFile(file?.read() ?? '');
    if (file) report(file, problems);
    const decks = (value?.decks ?? []).flatMap((slot, index) =>
      place(
        slot,
        (field, problem) => file && report(file, [{ ...problem, line: lineOf(['decks', index, field]) }]),
      ),
    );
    return { format, title: value?.title ?? `${format} Decks`, rows: value?.rows ?? undefined, decks };
  });

  for (const { key, complain } of listless) complain('key', missingList(key, unplaced));
  for (const file of unplaced) {
    const list = open(file);
    shelves
      .find(({ format }) => format === formatOf(list))
      ?.decks.push(toDeck({ key: file.name }, list, catalogue));
  }
  return shelves;
}
