import { titleFromName } from '@site/primitives/core';
import { folderOf, stepsOf } from '../paths';
import { slugify } from '../slug';
import type { LoreDocument } from '../tree';

/** A folder that holds notes, at any depth. */
export interface Folder {
  /** From the world's own folder, which has none. */
  steps: string[];
  title: string;
  parent?: Folder;
  /** The note that is the folder's page. */
  note?: LoreDocument;
  folders: Folder[];
  /** Less those that are a folder's page. */
  notes: LoreDocument[];
  /** Of the notes at any depth. */
  count: number;
}

export interface FolderTree {
  root: Folder;
  /** Parents first. */
  all: Folder[];
  /** The folder that each note is listed in, or is the page of. */
  homes: Map<LoreDocument, Folder>;
}

export const isIndex = ({ name }: LoreDocument): boolean => /^_?index$/i.test(name);

const collator = new Intl.Collator('en', { numeric: true });

/** By `order`, and then by file name, with "Session 2" before "Session 10". */
export function inReadingOrder(a: { order?: number; name: string }, b: typeof a): number {
  return (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE) || collator.compare(a.name, b.name);
}

/** The number of `03-WORLD` and the prefix of `z_Assets` are there only to sort them. */
function titleOfFolder(name: string): string {
  const words = name.replace(/^(\d{1,2}(\s*[-_.)]\s*|\s+(?=\p{Lu}))|z+_|_+)(?=\p{L})/u, '');
  return titleFromName(words).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Takes the folder's page from among the notes: `Places.md` beside it, or its `index`, `Places` or `README`. */
function takeNote(folder: Folder): LoreDocument | undefined {
  const { parent, steps, title } = folder;
  const name = steps.at(-1) ?? title;
  const named = (wanted: string) => (note: LoreDocument) => slugify(note.name) === slugify(wanted);
  const places: [LoreDocument[], (note: LoreDocument) => boolean][] = [
    [parent?.notes ?? [], (note) => note.name.toLowerCase() === name.toLowerCase()],
    [folder.notes, isIndex],
    [folder.notes, named(name)],
    [folder.notes, named(parent ? 'README' : 'Home')],
  ];
  for (const [notes, isPage] of places) {
    const index = notes.findIndex(isPage);
    if (index >= 0) return notes.splice(index, 1)[0];
  }
  return undefined;
}

/** Sorts the notes under `rootPath` into their folders. */
export function buildFolders(
  documents: LoreDocument[],
  rootPath: string,
  title = titleOfFolder(stepsOf(rootPath).at(-1) ?? ''),
): FolderTree {
  const root: Folder = { steps: [], title, folders: [], notes: [], count: 0 };
  const byKey = new Map([['', root]]);

  function enter(steps: string[]): Folder {
    const key = steps.join('/').toLowerCase();
    const parent = key ? enter(steps.slice(0, -1)) : undefined;
    let folder = byKey.get(key);
    if (!folder) {
      folder = { steps, title: titleOfFolder(steps.at(-1) ?? ''), parent, folders: [], notes: [], count: 0 };
      parent?.folders.push(folder);
      byKey.set(key, folder);
    }
    folder.count++;
    return folder;
  }

  const rootDepth = stepsOf(rootPath).length;
  for (const note of documents) enter(folderOf(note.path).split('/').slice(rootDepth)).notes.push(note);

  const all = [...byKey.values()];
  for (const folder of all) {
    const note = (folder.note = takeNote(folder));
    // A title that was made from a name such as README says nothing of the folder.
    const isUntitled = note && /^(_?index|readme)$/i.test(note.title);
    if (note && isUntitled) note.title = note.label = note.entries[0].title = folder.title;
    if (note && folder.parent) folder.title = note.label;
  }
  const sortable = ({ note, steps }: Folder): Parameters<typeof inReadingOrder>[0] => ({
    order: note?.order,
    name: steps.at(-1) ?? '',
  });
  for (const { folders } of all) folders.sort((a, b) => inReadingOrder(sortable(a), sortable(b)));

  const homes = all.flatMap((folder) =>
    [...folder.notes, ...(folder.note ? [folder.note] : [])].map((note) => [note, folder] as const),
  );
  return { root, all, homes: new Map(homes) };
}
