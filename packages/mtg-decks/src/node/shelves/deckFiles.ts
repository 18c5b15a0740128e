import { posix } from 'node:path';
import { PICTURE_EXTENSIONS, type ContentFile, type ContentFolder } from '@site/primitives/node';
import type { DeckFiles } from '../sync/readDeckFiles';
import { isShelfFile, shelfKey } from './shelfSettings';
import type { SourceFile } from './sourceFile';

export const CARDS_PATH = 'decks/cards.json';

/** The engine's own warning says best what to do with these. */
const NEVER_LISTS = [...PICTURE_EXTENSIONS, ...'docx doc odt pages xlsx xls ods numbers zip heic'.split(' ')];

/** A folder that is put straight into `decks/` counts as one in `decks/lists/`. */
function toList(file: ContentFile): SourceFile {
  const folders = file.path
    .replace(/^decks\/(lists\/)?/i, '')
    .split('/')
    .slice(0, -1);
  // What follows the dot in `Elf v1.2` is no extension.
  if (/^[a-z]*$/.test(file.extension)) return { ...file, folders };
  return { ...file, folders, name: posix.basename(file.path), extension: '' };
}

/** The files that both a build and `cards:sync` read. Private ones are among them, as they name or are named by others. */
export function findDeckFiles(content: ContentFolder): DeckFiles {
  const cards = content.find(CARDS_PATH);
  const files = [...content.tree('decks'), ...content.withheld('decks').filter(({ isPrivate }) => isPrivate)];
  const shelves = new Map<string, ContentFile>();
  const lists: SourceFile[] = [];
  for (const file of files) {
    const isShelf = file.extension === 'yaml' && file.path.split('/').length === 2 && isShelfFile(file);
    const twin = [...shelves.values()].find(({ name }) => isShelf && shelfKey(name) === shelfKey(file.name));
    if (isShelf && (!twin || file.isPrivate)) shelves.set(twin?.name ?? file.name, file);
    else if (file !== cards && !NEVER_LISTS.includes(file.extension)) lists.push(toList(file));
  }
  return { cards, lists, shelves: Object.fromEntries(shelves) };
}
