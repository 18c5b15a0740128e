import { posix } from 'node:path';
import { createWiki, referTo, type LoreDocument } from '@site/lore/core';
import { anchorOf, checkLinks, parseBook, parseSheet, typesetBook, typesetSheet } from '@site/lore/node';
import type { BookPicture, BookPlan, BookSource, TypesetBook } from '@site/lore/node';
import { nearestMatch } from '@site/primitives/node';
import type { ContentFile, SiteBuilder } from '../../site/types';
import type { Volume } from './finished';
import type { Library } from './library';
import type { LoreMap } from './map';
import { linkedHref } from './pages';
import { LORE_FOLDER, pathOf } from './paths';
import { toBookPicture, toPrint } from './pictures';

const MAP_PICTURE = 'the map';

export interface Workshop {
  site: SiteBuilder;
  library: Library;
  map: LoreMap | undefined;
}

const beside = (file: ContentFile, path: string): string => posix.join(posix.dirname(file.path), path);

function readParts({ site, library, map }: Workshop, file: ContentFile, plan: BookPlan): BookSource['parts'] {
  return plan.chapters.flatMap(({ path, line }): BookSource['parts'] => {
    if (path.toLowerCase() === 'index') return ['index'];
    if (path.toLowerCase() === 'map') {
      if (!map)
        site.report(file, [{ line, message: 'There is no map, so it is left out.', severity: 'warning' }]);
      return map ? [{ title: map.title, picture: MAP_PICTURE, pins: map.pins }] : [];
    }
    const chapter = site.content.find(beside(file, path));
    if (chapter && ['md', 'markdown'].includes(chapter.extension)) return [library.readDocument(chapter)];
    const neighbours = site.content.files(posix.dirname(beside(file, path)), ['md']);
    const nearest = nearestMatch(
      posix.basename(path),
      neighbours.map((other) => posix.basename(other.path)),
    );
    const hint = nearest ? ` Did you mean ${nearest}?` : '';
    site.report(file, [{ line, message: `There is no Markdown file at ${beside(file, path)}.${hint}` }]);
    return [];
  });
}

/** Nothing, if a picture is missing: that has been reported, and Typst would only repeat it. */
async function readSource(
  workshop: Workshop,
  file: ContentFile,
  plan: BookPlan,
): Promise<BookSource | undefined> {
  const { site, library, map } = workshop;
  const parts = readParts(workshop, file, plan);
  const chapters = parts.filter(
    (part): part is LoreDocument => typeof part === 'object' && 'entries' in part,
  );
  const wiki = createWiki(library.wiki.pages, chapters);
  for (const chapter of chapters) {
    if (!wiki.pages.includes(chapter)) site.report(chapter, checkLinks(chapter, wiki));
  }

  const found = (await Promise.all(chapters.map(library.pictures.findAll))).flatMap((each) => [...each]);
  const cover = plan.cover && { ...plan.cover, path: beside(file, plan.cover.path) };
  if (cover) found.push([cover.path, await library.pictures.find(cover, file)]);
  const pictures = new Map<string, BookPicture>();
  for (const [path, picture] of found) {
    if (!picture) return undefined;
    pictures.set(path, await toBookPicture(site, picture));
  }
  const hasMap = parts.some((part) => typeof part === 'object' && 'pins' in part);
  if (map && hasMap) pictures.set(MAP_PICTURE, await toPrint(site, await map.png()));

  const pageHref = (page: LoreDocument): string => site.absoluteHref(pathOf(page));
  const webHref: BookSource['webHref'] = (to) =>
    typeof to === 'string' ? linkedHref(site.absoluteHref, to) : referTo(to, { pageHref }).href;
  return { ...plan, cover: cover?.path, parts, pictures, wiki, webHref };
}

/** Sets the book that a `book.yaml` describes. Rejects with a `TypesettingError`. */
export async function makeBook(workshop: Workshop, file: ContentFile): Promise<Volume | undefined> {
  const { site, library } = workshop;
  const { value: plan, problems } = parseBook(file.read());
  site.report(file, problems);
  const loreChapter = plan?.chapters.find(({ path }) => beside(file, path).startsWith(`${LORE_FOLDER}/`));
  if (loreChapter && library.wiki.pages.length === 0) {
    const message = 'This book is made from the lore, and there is none, so it is left out.';
    site.report(file, [{ line: loreChapter.line, message, severity: 'warning' }]);
    return undefined;
  }
  const source = plan && (await readSource(workshop, file, plan));
  if (!source) return undefined;

  const job = typesetBook(source);
  let running: Promise<TypesetBook> | undefined;
  const cached = (name: string, pick: (book: TypesetBook) => Uint8Array | string): Promise<Buffer> =>
    site.cached('lore', [name, ...job.inputs], async () => pick(await (running ??= job.run())));
  const pdf = await cached('book', (book) => book.pdf);
  const searchablePdf = await cached('searchable book', (book) => book.searchablePdf);
  const pageList = await cached('pages', (book) => JSON.stringify([...book.pages]));

  const byAnchor = new Map<string, number>(JSON.parse(pageList.toString()));
  const pages = library.wiki.pages.flatMap((document) =>
    document.entries.flatMap((entry) => {
      const page = byAnchor.get(anchorOf({ document, entry }));
      return page ? [[entry, page] as const] : [];
    }),
  );
  return { title: source.title, pdf, searchablePdf, pages: new Map(pages) };
}

/** Sets the fillable sheet that a `sheet.yaml` describes. Rejects with a `TypesettingError`. */
export async function makeSheet({ site }: Workshop, file: ContentFile): Promise<Volume | undefined> {
  const { value: plan, problems } = parseSheet(file.read());
  site.report(file, problems);
  if (!plan) return undefined;
  const job = typesetSheet(plan);
  const pdf = await site.cached('lore', ['sheet', ...job.inputs], job.run);
  return { title: [plan.title, plan.subtitle].join(' ').trim(), pdf, searchablePdf: pdf, pages: new Map() };
}
