import { nearestMatch } from '@site/primitives/node';
import { formatNamed } from '../../core/formats';
import { MAX_TYPO_EDITS } from './catalogue';
import { shelfKey, STANDING_SHELVES, type Entry, type ShelfSettings } from './shelfSettings';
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
  const isOn = ({ folders = [] }: SourceFile, { name }: ShelfSettings): boolean =>
    shelfKey(folders[0] ?? '') === shelfKey(name);
  const belongsElsewhere = (file: SourceFile): boolean =>
    shelves.some((other) => other.file && isOn(file, other)) ||
    (file.folders ?? []).some((folder) => (formatNamed(folder) ?? shelf.rules) !== shelf.rules);

  const exact = named.filter((file) => tidy(placeOf(file)) === wanted);
  const own = named.filter((file) => isOn(file, shelf));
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

/** A key that is nearly the name of a list that no shelf names is a slip. Any other's list has been removed. */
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
