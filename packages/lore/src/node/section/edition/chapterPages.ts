import { posix } from 'node:path';
import type { SiteBuilder } from '@site/primitives/node';
import { buildArticle } from '../../../core/article';
import { withPage } from '../../../core/book/bookPages';
import { isInside, withoutNoteExtension } from '../../../core/paths';
import { loreSearchRecords } from '../../../core/searchRecords';
import type { LoreDocument } from '../../../core/tree';
import type { Whereabouts } from '../../../core/views';
import { spotsOf } from '../../../core/walk';
import { anchorOf, documentsIn } from '../../book/manuscript';
import { isNamedAfter } from '../findBooks';
import { articlePage } from '../notePages';
import { pathInside } from '../paths';
import { addWebPictures } from '../pictures';
import type { OpenWorld } from '../world';
import type { Edition } from './edition';

/** A document of a book, and its one page on the site. */
export interface Placed {
  document: LoreDocument;
  path: string;
  /** The world that draws the page. */
  world: OpenWorld;
  /** No lore or earlier book has made the page. */
  isNew: boolean;
}

/** Finds each document's page, or reserves one. The result is by the path of its file. */
export function placeChapters(
  site: SiteBuilder,
  worlds: OpenWorld[],
  { book, world, webPath }: Edition,
): Map<string, Placed> {
  const made = new Map<string, Placed>();
  for (const other of worlds) {
    for (const [document, path] of [...other.notePaths, ...other.chapterPaths])
      if (!made.get(document.path) || other.notePaths.has(document))
        made.set(document.path, { document, path, world: other, isNew: false });
  }

  const home = posix.dirname(book.file.path);
  function place(document: LoreDocument): [string, Placed] {
    const name = isInside(document.path, home)
      ? pathInside(home, document.path)
      : posix.basename(document.path);
    const placed = made.get(document.path) ?? {
      document,
      path: site.claim(`${webPath}/${withoutNoteExtension(name)}`, document),
      world,
      isNew: true,
    };
    if (!world.notePaths.has(document)) world.chapterPaths.set(document, placed.path);
    return [document.path, placed];
  }
  return new Map(book.parts.flatMap(documentsIn).map(place));
}

/** Links every entry to its page in the PDF. */
export function linkToPrint({ path, book, inPrint }: Edition, chapters: Placed[]): void {
  for (const { document, world, isNew } of chapters) {
    const { bookPages } = world.atlas;
    const name = isNew ? 'PDF' : isNamedAfter(path, world) ? undefined : book.title;
    for (const spot of spotsOf(document)) {
      const here = inPrint(anchorOf(spot));
      if (here) bookPages.set(spot.entry, withPage(bookPages.get(spot.entry), { ...here, book: name }));
    }
  }
}

/** Gives a page and search records to each chapter that has none. */
export async function addChapterPages(
  site: SiteBuilder,
  { book, world }: Edition,
  chapters: Placed[],
  whereaboutsOf: (path: string) => Whereabouts,
): Promise<void> {
  const own = chapters.filter(({ isNew }) => isNew);
  const documents = own.map(({ document }) => document);
  const atlas = { ...world.atlas, wiki: book.wiki, dice: book.dice ?? world.atlas.dice };
  await addWebPictures(site, documents, atlas.pictures);
  for (const { document, path } of own) {
    site.addPage({
      ...articlePage(site, world, document, book.title),
      path,
      // Many books have an introduction.
      title: `${document.title} · ${book.title}`,
      props: () => ({ article: buildArticle(document, atlas), whereabouts: whereaboutsOf(path) }),
    });
  }
  site.addSearchRecords(() =>
    loreSearchRecords({ ...atlas, wiki: { ...book.wiki, pages: documents } }).map((record) => ({
      ...record,
      group: 'Books',
      context: record.context ? `${book.title} · ${record.context}` : book.title,
    })),
  );
}
