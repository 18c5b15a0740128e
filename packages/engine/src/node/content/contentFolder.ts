import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { groupBy, type Problem } from '@site/primitives/core';
import type { ContentFile, ContentFolder } from '@site/primitives/node';
import { screenFile } from './screenFile';
import { walkFolder, type Walked } from './walkFolder';

const SYNONYMS: Record<string, string> = { yml: 'yaml', markdown: 'md' };

/** A file, and what has become of it. */
export interface Entry {
  file: ContentFile;
  /** Sections see only the files that are `waiting` or `read`. */
  state: 'waiting' | 'read' | 'private' | 'unfit';
  problem?: Problem;
  /** Empty if it is not text. */
  text: string;
}

export interface OpenedContent extends ContentFolder {
  entries: Entry[];
}

/** What is the same for every spelling of a path. */
export function keyOf(path: string): string {
  return posix
    .normalize(path.replaceAll('\\', '/'))
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=\.)(yml|markdown)$/, (extension) => SYNONYMS[extension] ?? extension)
    .replace(/^\.?\/|\/$|^\.$/g, '');
}

function unfit(entry: Entry, message: string): Entry {
  return Object.assign(entry, { state: 'unfit', problem: { line: 1, message, severity: 'warning' } });
}

function openEntry(root: string, { path: diskPath, failure }: Walked, showsPrivate: boolean): Entry {
  // macOS stores accents decomposed, and addresses are typed composed.
  const path = diskPath.normalize('NFC');
  const { name, ext } = posix.parse(path);
  const extension = ext.slice(1).toLowerCase();
  const peek = (): Buffer => readFileSync(join(root, diskPath));
  const file: ContentFile = {
    path,
    name,
    extension: SYNONYMS[extension] ?? extension,
    read() {
      if (entry.state === 'waiting') entry.state = 'read';
      return peek();
    },
  };
  const entry: Entry = { file, state: 'waiting', text: '' };
  try {
    if (failure) throw new Error(failure);
    const { text, isPrivate, problem } = screenFile({ ...file, read: peek });
    if (isPrivate && showsPrivate) file.isPrivate = true;
    else if (isPrivate || problem) entry.state = isPrivate ? 'private' : 'unfit';
    return Object.assign(entry, { text, problem });
  } catch (error) {
    return unfit(entry, `This cannot be opened, so it is left out: ${(error as Error).message}.`);
  }
}

const isShown = ({ state }: Entry): boolean => state === 'waiting' || state === 'read';

export function openContentFolder(root: string, showsPrivate = false): OpenedContent {
  if (!existsSync(root)) throw new Error(`There is no content folder at ${root}.`);
  const entries = walkFolder(root)
    .map((walked) => openEntry(root, walked, showsPrivate))
    .sort((a, b) => a.file.path.localeCompare(b.file.path, 'en', { caseFirst: 'upper' }));

  const byKey = new Map<string, Entry>();
  for (const entry of entries) {
    const key = keyOf(entry.file.path);
    const twin = byKey.get(key)?.file.path;
    if (!twin) byKey.set(key, entry);
    else if (isShown(entry))
      unfit(
        entry,
        `This name differs from "${twin}" only in letter case or in how its ending is spelt, so the file is left out. Rename one.`,
      );
  }

  const foldersAbove = ({ file }: Entry): string[] =>
    keyOf(file.path)
      .split('/')
      .map((_, depth, parts) => parts.slice(0, depth).join('/'));
  const beneath = groupBy(entries, foldersAbove);
  const inside = groupBy(entries, (entry) => foldersAbove(entry).slice(-1));

  const listed = (map: Map<string, Entry[]>) => (folder: string, extensions?: readonly string[]) =>
    (map.get(keyOf(folder)) ?? [])
      .filter((entry) => isShown(entry) && (extensions?.includes(entry.file.extension) ?? true))
      .map(({ file }) => file);
  const tree = listed(beneath);

  return {
    entries,
    tree,
    files: listed(inside),
    find(path) {
      const entry = byKey.get(keyOf(path));
      return entry && isShown(entry) ? entry.file : undefined;
    },
    folders(folder) {
      const depth = keyOf(folder).split('/').filter(Boolean).length;
      return [...new Set(tree(folder).flatMap(({ path }) => path.split('/').slice(depth, -1).slice(0, 1)))];
    },
    withheld: (folder) =>
      (beneath.get(keyOf(folder)) ?? [])
        .filter((entry) => !isShown(entry))
        .map(({ file, state }) => ({ ...file, isPrivate: state === 'private' })),
    hasHidden: (path) => existsSync(join(root, posix.join('/', path))),
    keepPrivate(path) {
      for (const entry of beneath.get(keyOf(path)) ?? [byKey.get(keyOf(path)) ?? []].flat()) {
        if (showsPrivate) entry.file.isPrivate = true;
        else Object.assign(entry, { state: 'private', problem: undefined });
      }
    },
  };
}
