import { posix } from 'node:path';
import { nearestMatch } from '@site/primitives/node';
import { referTo, type Atlas } from '../../core/atlas';
import type { LoreDocument } from '../../core/tree';
import { picturesOf } from '../../core/walk';
import { createWiki } from '../../core/wiki';
import { checkLinks } from '../checkLinks';
import type { Host, SourceFile } from '../host';
import { MARKDOWN_EXTENSIONS, type Library } from '../readLibrary';
import { isChapter, type BookMap, type BookPicture, type BookSource } from './manuscript';
import { parseBook, type Named } from './parseBook';

const MAP_PICTURE = 'the map';

/** What books are made from. Links that leave a book need addresses with the site's origin. */
export interface Workshop extends Pick<Atlas, 'pageHref' | 'siteHref'> {
  host: Host;
  library: Library;
  map?: Omit<BookMap, 'picture'> & { picture: () => Promise<BookPicture> };
  /** The picture that a line of `from` names. One that is missing or unreadable is the site's to report. */
  findPicture: (named: Named, from: { path: string }) => Promise<BookPicture | undefined>;
}

const beside = (file: SourceFile, path: string): string => posix.join(posix.dirname(file.path), path);

function readChapter({ host, library }: Workshop, file: SourceFile, named: Named): LoreDocument[] {
  const path = beside(file, named.path);
  const neighbours = host.content.files(posix.dirname(path), MARKDOWN_EXTENSIONS);
  const found = host.content.find(path);
  if (found && neighbours.some((other) => other.path === found.path)) return [library.readDocument(found)];

  const names = neighbours.map((other) => posix.basename(other.path));
  const nearest = nearestMatch(posix.basename(path), names);
  const hint = nearest ? ` Did you mean ${nearest}?` : '';
  host.report(file, [{ line: named.line, message: `There is no Markdown file at ${path}.${hint}` }]);
  return [];
}

function readPart(workshop: Workshop, file: SourceFile, named: Named): BookSource['parts'] {
  const { host, map } = workshop;
  const word = named.path.toLowerCase();
  if (word === 'index') return ['index'];
  if (word !== 'map') return readChapter(workshop, file, named);
  if (map) return [{ title: map.title, pins: map.pins, picture: MAP_PICTURE }];
  const message = 'There is no map, so it is left out.';
  host.report(file, [{ line: named.line, message, severity: 'warning' }]);
  return [];
}

/** Nothing, if any is missing: that has been reported, and Typst would only repeat it. */
async function gatherPictures(
  { findPicture }: Workshop,
  wanted: { named: Named; from: { path: string } }[],
): Promise<Map<string, BookPicture> | undefined> {
  const pictures = new Map<string, BookPicture>();
  let isComplete = true;
  for (const { named, from } of wanted) {
    const picture = await findPicture(named, from);
    if (picture) pictures.set(named.path, picture);
    else isComplete = false;
  }
  return isComplete ? pictures : undefined;
}

/** Reads a `book.yaml` and all that it names. Gives nothing, and reports why, if there can be no book. */
export async function gatherBook(workshop: Workshop, file: SourceFile): Promise<BookSource | undefined> {
  const { host, library, map } = workshop;
  const { value: plan, problems } = parseBook(file.read());
  host.report(file, problems);
  if (!plan) return undefined;

  const loreChapter = plan.chapters.find(({ path }) => beside(file, path).startsWith(`${library.folder}/`));
  if (loreChapter && library.wiki.pages.length === 0) {
    const message = 'This book is made from the lore, and there is none, so it is left out.';
    host.report(file, [{ line: loreChapter.line, message, severity: 'warning' }]);
    return undefined;
  }

  const parts = plan.chapters.flatMap((named) => readPart(workshop, file, named));
  const chapters = parts.filter(isChapter);
  const wiki = createWiki(library.wiki.pages, chapters);
  for (const chapter of chapters) {
    if (!wiki.pages.includes(chapter)) host.report(chapter, checkLinks(chapter, wiki));
  }

  const cover = plan.cover && { ...plan.cover, path: beside(file, plan.cover.path) };
  const pictures = await gatherPictures(workshop, [
    ...chapters.flatMap((from) => picturesOf(from).map((named) => ({ named, from }))),
    ...(cover ? [{ named: cover, from: file }] : []),
  ]);
  if (!pictures) return undefined;
  const hasMap = parts.some((part) => part !== 'index' && !isChapter(part));
  if (map && hasMap) pictures.set(MAP_PICTURE, await map.picture());

  const webHref: BookSource['webHref'] = (to) =>
    typeof to === 'string' ? workshop.siteHref(to) : referTo(to, workshop).href;
  return { ...plan, cover: cover?.path, parts, pictures, wiki, webHref };
}
