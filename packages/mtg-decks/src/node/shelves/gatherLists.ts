import type { Catalogue } from './catalogue';
import { joinCubes, type FoundList } from './cubes';
import { matchEntries } from './matchEntries';
import { readList } from './readList';
import { isInFolderOf, type Entry, type ShelfSettings } from './shelfSettings';
import type { SourceFile } from './sourceFile';

export interface GatheredLists {
  /** Each list that may be shown, with a cube's files joined into one. */
  read: Map<SourceFile, FoundList>;
  /** The files that each entry names, the likeliest first. */
  matches: Map<Entry, SourceFile[]>;
  /** Private by their own mark, their shelf's or an entry's. */
  hidden: Set<SourceFile>;
}

/** Where two lists want one address, the first keeps it: one in no folder, and then a `.txt`. */
function inOrderOfClaim(lists: readonly SourceFile[]): SourceFile[] {
  const rank = ({ folders, extension }: SourceFile): number =>
    (folders?.length ? 2 : 0) + Number(extension !== 'txt');
  return lists.toSorted((a, b) => rank(a) - rank(b));
}

/** Reads the lists, and works out which the shelves name and which are private. */
export function gatherLists(
  lists: readonly SourceFile[],
  shelves: ShelfSettings[],
  catalogue: Catalogue,
  showsPrivate: boolean,
): GatheredLists {
  const files = inOrderOfClaim(lists);
  const hidden = new Set(
    files.filter(
      (file) => file.isPrivate || shelves.some((shelf) => shelf.isPrivate && isInFolderOf(file, shelf)),
    ),
  );
  function match(candidates: SourceFile[]): GatheredLists['matches'] {
    const matches = matchEntries(shelves, candidates);
    for (const [entry, named] of matches) if (entry.isPrivate) for (const file of named) hidden.add(file);
    return matches;
  }

  // Twice, because a private entry may name one file of a cube, or the whole of it.
  const namedAlone = [...match(files)].flatMap(([{ isPrivate }, named]) =>
    isPrivate ? [] : named.slice(0, 1),
  );
  const shown = files.filter((file) => showsPrivate || !hidden.has(file));
  const found = joinCubes(
    shown.map((file) => ({ file, list: readList(file, catalogue) })),
    new Set(namedAlone),
  );
  const read = new Map(found.map((list) => [list.file, list]));
  return { read, hidden, matches: match([...read.keys(), ...(showsPrivate ? [] : hidden)]) };
}
