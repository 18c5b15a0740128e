import { posix } from 'node:path';
import { PICTURE_EXTENSIONS, type ContentFile, type ContentFolder } from '@site/primitives/node';
import type { DeckFiles } from '../sync/readDeckFiles';
import { joinDeckFolders } from './deckFolders';
import { isShelfFile, shelfKey } from './shelfSettings';
import type { SourceFile } from './sourceFile';

export const CARDS_PATH = 'decks/cards.json';

/** The engine's own warning says best what to do with these. */
const NEVER_LISTS = [...PICTURE_EXTENSIONS, ...'docx doc odt pages xlsx xls ods numbers zip heic'.split(' ')];

/** A folder that is put straight into `decks/` counts as one in `decks/lists/`. */
function toSource(file: ContentFile): SourceFile {
  const folders = file.path
    .replace(/^decks\/(lists\/)?/i, '')
    .split('/')
    .slice(0, -1);
  // What follows the dot in `Elf v1.2` is no extension.
  if (/^[a-z]*$/.test(file.extension)) return { ...file, folders };
  return { ...file, folders, name: posix.basename(file.path), extension: '' };
}

/** The shelf that a file describes: `pauper.yaml`, `Pauper/pauper.yaml` or `Pauper/shelf.yaml`. */
function shelfOf(file: SourceFile, folderKeys: Set<string>): string | undefined {
  const { name, extension, folders = [] } = file;
  if (extension !== 'yaml' || folders.length > 1) return undefined;
  const [folder] = folders;
  if (!folder) return folderKeys.has(shelfKey(name)) || isShelfFile(file) ? name : undefined;
  return ['shelf', shelfKey(folder)].includes(shelfKey(name)) ? folder : undefined;
}

/** The files that both a build and `cards:sync` read. Private ones are among them, as they name or are named by others. */
export function findDeckFiles(content: ContentFolder): DeckFiles {
  const all = (): SourceFile[] =>
    [...content.tree('decks'), ...content.withheld('decks').filter(({ isPrivate }) => isPrivate)].map(
      toSource,
    );
  // Whatever it is called, private YAML in a folder of decks may well be meant for the folder.
  for (const { path, extension, folders, isPrivate } of all()) {
    if (isPrivate && extension === 'yaml' && folders?.length) content.keepPrivate(posix.dirname(path));
  }

  const cards = content.find(CARDS_PATH);
  const files = all().filter(
    ({ path, extension }) => path !== cards?.path && !NEVER_LISTS.includes(extension),
  );
  const folderKeys = new Set(files.flatMap(({ folders }) => folders?.slice(0, 1).map(shelfKey) ?? []));
  const shelves = new Map<string, [name: string, file: SourceFile]>();
  const lists: SourceFile[] = [];
  for (const file of files) {
    const name = shelfOf(file, folderKeys);
    if (name && (file.isPrivate || !shelves.has(shelfKey(name)))) shelves.set(shelfKey(name), [name, file]);
    else lists.push(file);
  }
  return { cards, lists: joinDeckFolders(lists), shelves: Object.fromEntries(shelves.values()) };
}
