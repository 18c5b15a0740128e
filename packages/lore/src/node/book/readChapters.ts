import { posix } from 'node:path';
import { nearestMatch } from '@site/primitives/node';
import { buildFolders, inReadingOrder, type Folder } from '../../core/finding/folders';
import { isInside, withoutNoteExtension } from '../../core/paths';
import { publicText } from '../../core/plainText';
import type { LoreDocument } from '../../core/tree';
import { MARKDOWN_EXTENSIONS, notesIn, type Host, type SourceFile } from '../host';
import type { Library } from '../readLibrary';
import { isTemplate } from '../readNotes';
import type { BookFolder } from './manuscript';
import type { Named } from './parseBook';

type Chapter = LoreDocument | BookFolder;

/** More notes than this, which average less than a column, would each leave most of a page empty. */
const FEW_NOTES = 12;
const COLUMN_LENGTH = 2500;

function areSnippets(notes: LoreDocument[]): boolean {
  const { length } = notes.flatMap(({ entries }) => entries.map(publicText)).join('');
  return notes.length > FEW_NOTES && length < notes.length * COLUMN_LENGTH;
}

function runTogether({ title, note, notes, folders }: Folder): Chapter[] {
  const own = note || notes.length > 0 ? [{ title, opening: note, notes }] : [];
  return [...own, ...folders.flatMap(runTogether)];
}

/** Each note of the folder is a chapter, and so is each folder inside it, with its notes as sections. */
function chaptersOf(root: Folder): Chapter[] {
  if (areSnippets(root.notes)) return runTogether(root);
  const items = [
    ...root.notes.map((note) => ({ ...note, chapters: [note] })),
    ...root.folders.map((folder) => ({
      name: folder.steps.join('/'),
      order: folder.note?.order,
      chapters: runTogether(folder),
    })),
  ];
  return [
    ...(root.note ? [root.note] : []),
    ...items.sort(inReadingOrder).flatMap<Chapter>(({ chapters }) => chapters),
  ];
}

/** Reads what a line of `book.yaml` names. A note that is also `listed` by itself is not repeated. */
export function createChapterReader(
  host: Host,
  library: Library,
  book: SourceFile,
  listed: Named[],
  facts?: string[],
): (named: Named) => Chapter[] {
  const placesOf = ({ path }: Named): string[] =>
    [posix.dirname(book.path), library.folder, '.'].map((start) => posix.join(start, path, '.'));
  const findNote = (path: string): SourceFile | undefined =>
    host.content.find(path === withoutNoteExtension(path) ? `${path}.md` : path);
  const isWithheld = (place: string): boolean =>
    (host.content.withheld?.(posix.dirname(place)) ?? []).some(({ path }) => {
      const [own, wanted] = [path, place].map((each) => withoutNoteExtension(each).toLowerCase());
      return own === wanted || isInside(own ?? '', wanted ?? '');
    });
  const alone = new Set(
    listed
      .flatMap(placesOf)
      .filter((place) => notesIn(host, place).length === 0)
      .map((place) => findNote(place)?.path),
  );
  const pages = new Set(library.wiki.pages.map(({ path }) => path));
  const taken = new Set<string>();
  const take = ({ path }: SourceFile): boolean => !taken.has(path) && Boolean(taken.add(path));

  function readFolder(place: string, files: SourceFile[]): Chapter[] {
    const isLore = files.some(({ path }) => pages.has(path));
    const notes = files
      .filter((file) => (isLore ? pages.has(file.path) : !isTemplate(file)) && !alone.has(file.path))
      .filter(take)
      .map((file) => library.readDocument(file, facts));
    const title = place === library.folder ? library.world.name : undefined;
    return chaptersOf(buildFolders(notes.sort(inReadingOrder), place, title).root);
  }

  return (named) => {
    const places = placesOf(named);
    for (const place of places) {
      const [note, files] = [findNote(place), notesIn(host, place)];
      if (files.length > 0) return readFolder(place, files);
      if (note) return take(note) ? [library.readDocument(note, facts)] : [];
      if (isWithheld(place)) return [];
    }
    const [path = ''] = places;
    const neighbours = host.content.files(posix.dirname(path), MARKDOWN_EXTENSIONS);
    const nearest = nearestMatch(
      posix.basename(path),
      neighbours.map((other) => posix.basename(other.path)),
    );
    const hint = nearest ? ` Did you mean ${nearest}?` : '';
    const message = `There is no Markdown file at ${path}, so this chapter is left out.${hint}`;
    host.report(book, [{ line: named.line, message, severity: 'warning' }]);
    return [];
  };
}
