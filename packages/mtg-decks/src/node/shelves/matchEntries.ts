import { nearestMatch } from '@site/primitives/node';
import { formatNamed } from '../../core/formats';
import { MAX_TYPO_EDITS, type Catalogue } from './catalogue';
import { MISSING_FACTS } from './readList';
import { isInFolderOf, STANDING_SHELVES, type Entry, type ShelfSettings } from './shelfSettings';
import { placeOf, type SourceFile } from './sourceFile';

const tidy = (key: string): string => key.replaceAll('\\', '/').normalize('NFC').toLowerCase();

/** The lists that a key could mean, in the best of the ways that finds any. */
function listsFor(
  key: string,
  shelf: ShelfSettings,
  shelves: ShelfSettings[],
  lists: SourceFile[],
): SourceFile[] {
  const wanted = tidy(key);
  const named = lists.filter((file) => `/${tidy(placeOf(file))}`.endsWith(`/${wanted}`));
  const belongsElsewhere = (file: SourceFile): boolean =>
    shelves.some((other) => other.file && isInFolderOf(file, other)) ||
    (file.folders ?? []).some((folder) => (formatNamed(folder) ?? shelf.rules) !== shelf.rules);

  const exact = named.filter((file) => tidy(placeOf(file)) === wanted);
  const own = named.filter((file) => isInFolderOf(file, shelf));
  const ways = STANDING_SHELVES.includes(shelf.name) ? [exact, own] : [own, exact];
  const found = [...ways, named.filter((file) => !belongsElsewhere(file))].find((way) => way.length > 0);
  return (found ?? []).toSorted((a, b) => (a.folders?.length ?? 0) - (b.folders?.length ?? 0));
}

/** The files that each entry of a shelf's file names, the likeliest first. */
export function matchEntries(shelves: ShelfSettings[], lists: SourceFile[]): Map<Entry, SourceFile[]> {
  return new Map(
    shelves.flatMap((shelf) =>
      shelf.entries.map((entry) => [entry, listsFor(entry.key, shelf, shelves, lists)]),
    ),
  );
}

/** Reports an entry whose key finds no list. If it is nearly the name of one that no shelf names, it is a slip. */
export function reportMissingList({ key, isPrivate, complain }: Entry, unnamed: SourceFile[]): void {
  const meant = nearestMatch(
    key,
    unnamed.map(({ name }) => name),
    MAX_TYPO_EDITS,
  );
  const start = `There is no lists/${key}.txt`;
  if (isPrivate) {
    if (meant)
      complain('key', { message: `${start}. Did you mean "${meant}"? That list would be published.` });
    return;
  }
  const message = meant ? `${start}. Did you mean "${meant}"?` : `${start}, so this deck is left out.`;
  complain('key', { message, severity: 'warning' });
}

/** Warns of a key that could mean several lists, and of a slip in the name of the tile's card. */
export function checkEntry(
  { key, preview, complain }: Entry,
  [first, second]: SourceFile[],
  catalogue: Catalogue,
): void {
  if (first && second && placeOf(first) !== placeOf(second)) {
    const message = `More than one list is named "${key}". Write "${placeOf(first)}" to say which.`;
    complain('key', { message, severity: 'warning' });
  }
  const meant = preview && !catalogue.find({ name: preview }) && catalogue.nearest(preview);
  const message = `"${preview}" is not in cards.json. Did you mean "${meant}"?`;
  if (meant) complain('preview', { message, severity: 'warning', kind: MISSING_FACTS });
}
