import { posix } from 'node:path';
import { referTo, type Atlas } from '../../core/atlas';
import { isInside } from '../../core/paths';
import { picturesOf } from '../../core/walk';
import { createWiki } from '../../core/wiki';
import { leaveOut, remembered, type Host, type SourceFile } from '../host';
import type { Library } from '../readLibrary';
import { linkNotes, vaultAround } from '../readNotes';
import { checkLetters, readOwnFonts } from './fonts';
import { documentsIn, type BookMap, type BookPicture, type BookSource } from './manuscript';
import { parseBook, type BookPlan, type Named } from './parseBook';
import { createChapterReader } from './readChapters';

const MAP_PICTURE = 'the map';

/** What books are made from. Links that leave a book need addresses with the site's origin. */
export interface Workshop extends Pick<Atlas, 'pageHref' | 'siteHref'> {
  host: Host;
  library: Library;
  map?: Omit<BookMap, 'picture'> & { picture: () => Promise<BookPicture> };
  /** The picture that a line of `from` names. One that is missing or unreadable is the site's to report. */
  findPicture: (named: Named, from: { path: string }) => Promise<BookPicture | undefined>;
}

/** A book that has been read, with none of the slow work done. */
export interface GatheredBook
  extends Omit<BookSource, 'pictures' | 'cover'>, Pick<BookPlan, 'path' | 'cover' | 'sheet' | 'dice'> {
  /** Its `book.yaml`. */
  file: SourceFile;
}

const beside = (file: SourceFile, path: string): string => posix.join(posix.dirname(file.path), path);

function readParts({ host, library, map }: Workshop, file: SourceFile, plan: BookPlan): BookSource['parts'] {
  const readChapters = createChapterReader(
    host,
    library,
    file,
    plan.chapters.filter(({ path }) => !/^(map|index)$/i.test(path)),
    plan.facts,
  );
  return plan.chapters.flatMap((named): BookSource['parts'] => {
    const word = named.path.toLowerCase();
    if (word === 'index') return ['index'];
    if (word !== 'map') return readChapters(named);
    if (map) return [{ title: map.title, pins: map.pins, picture: MAP_PICTURE }];
    const message = 'There is no map, so it is left out.';
    host.report(file, [{ line: named.line, message, severity: 'warning' }]);
    return [];
  });
}

/** Reads a `book.yaml` and its chapters. Gives nothing, and reports why, if there can be no book. */
export function gatherBook(workshop: Workshop, file: SourceFile): GatheredBook | undefined {
  const { host, library } = workshop;
  const { value: plan, problems } = parseBook(file.read());
  host.report(file, problems);
  if (!plan) return undefined;

  const loreChapter = plan.chapters.find(({ path }) => isInside(beside(file, path), library.folder));
  if (loreChapter && library.wiki.pages.length === 0) {
    const message = 'This book is made from the lore, and there is none, so it is left out.';
    leaveOut(host, file, message, loreChapter.line);
    return undefined;
  }

  const parts = readParts(workshop, file, plan);
  const chapters = parts.flatMap(documentsIn);
  if (chapters.length === 0 && parts.every((part) => part === 'index')) {
    leaveOut(host, file, 'This book has no chapter to publish, so it is left out.');
    return undefined;
  }
  const home = posix.dirname(file.path);
  const isLore =
    isInside(file.path, library.folder) && chapters.every((each) => library.wiki.pages.includes(each));
  const wiki = isLore
    ? library.wiki
    : createWiki(library.wiki.pages, chapters, { pages: library.vault, chapters: vaultAround(host, home) });
  linkNotes(host, chapters, wiki);

  const fonts = readOwnFonts(host, home);
  const text = JSON.stringify([plan.title, plan.subtitle, chapters]);
  host.report(
    file,
    remembered(host, ['letters', text, ...fonts], () => checkLetters(text, fonts)),
  );

  const cover = plan.cover && { ...plan.cover, path: beside(file, plan.cover.path) };
  const webHref: BookSource['webHref'] = (to) =>
    typeof to === 'string' ? workshop.siteHref(to) : referTo(to, workshop).href;
  return { ...plan, file, cover, parts, fonts, wiki, webHref };
}

/** A book's pictures, made ready for print. */
export async function gatherPictures(
  { map, findPicture }: Workshop,
  { file, cover, parts }: GatheredBook,
): Promise<Map<string, BookPicture>> {
  const pictures = new Map<string, BookPicture>();
  for (const { named, from } of [
    ...parts.flatMap(documentsIn).flatMap((from) => picturesOf(from).map((named) => ({ named, from }))),
    ...(cover ? [{ named: cover, from: file }] : []),
  ]) {
    const picture = pictures.get(named.path) ?? (await findPicture(named, from));
    if (picture) pictures.set(named.path, picture);
  }
  if (map && parts.some((part) => part !== 'index' && 'pins' in part))
    pictures.set(MAP_PICTURE, await map.picture());
  return pictures;
}
