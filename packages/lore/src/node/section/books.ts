import { posix } from 'node:path';
import type { ContentFile, SiteBuilder } from '@site/primitives/node';
import { withPage } from '../../core/book/bookPages';
import type { BookPage } from '../../core/views';
import { gatherBook, type Workshop } from '../book/gatherBook';
import { setBook } from '../book/setBook';
import { isPdf, readFinishedVolume, typesetVolume, unlessRefused, type Volume } from '../book/volumes';
import { addWebEdition } from './edition/addWebEdition';
import { isNamedAfter, type FoundBook } from './findBooks';
import type { OpenWorld } from './world';
import { siteHrefFrom } from './paths';
import { findBookPicture, toPrint } from './pictures';
import { isSheet, pairSheets, type Sheets } from './sheets';

function workshopOf(site: SiteBuilder, { host, library, map, notePaths, path }: OpenWorld): Workshop {
  return {
    host,
    library,
    pageHref: (note) => site.absoluteHref(notePaths.get(note) ?? path),
    siteHref: siteHrefFrom(site.absoluteHref),
    map: map && { ...map, picture: async () => toPrint(site, await map.png()) },
    findPicture: (named, from) => findBookPicture(site, named, from),
  };
}

/** Serves a PDF that has no web edition: a sheet, or the owner's own. */
function addVolume(
  site: SiteBuilder,
  found: FoundBook,
  volume: Volume,
  source: ContentFile,
  sheets: Sheets,
): void {
  const { world } = found;
  const { title, readerPath, pdf, searchablePdf, pages } = volume;
  const path = `${found.path}.pdf`;
  const pdfHref = site.addAsset({ path, bytes: () => pdf });
  const reader = site.offers.addBook?.({
    path,
    title,
    readerPath,
    isSheet: isSheet(found),
    sheet: sheets.of(found, volume),
    source,
    searchableBytes: async () => searchablePdf,
  });
  const href = reader ? site.href(reader) : pdfHref;
  if (reader) sheets.add(found, { title, href });

  if (isNamedAfter(found.path, world) || pages.size > 0 || found.path.startsWith(`${world.path}/`))
    world.books.push({ title, href, context: 'PDF' });
  const { bookPages } = world.atlas;
  const book = isNamedAfter(found.path, world) ? undefined : title;
  for (const [entry, page] of pages)
    bookPages.set(entry, withPage(bookPages.get(entry), { page, href: `${href}#page=${page}`, book }));
}

/** Serves a `book.yaml` as a PDF and as web pages. */
async function addTypesetBook(
  site: SiteBuilder,
  worlds: OpenWorld[],
  found: FoundBook,
  source: ContentFile,
  sheets: Sheets,
): Promise<void> {
  const workshop = workshopOf(site, found.world);
  const book = gatherBook(workshop, source);
  if (!book) return;
  const { pdf, pages } =
    (!site.defersSlowWork && (await unlessRefused(workshop.host, source, setBook(workshop, book)))) || {};
  if (!pdf && !site.defersSlowWork) return;

  const { title, path: readerPath } = book;
  const path = `${found.path}.pdf`;
  const pdfHref = site.addAsset({ path, bytes: async () => pdf ?? (await setBook(workshop, book)).pdf });
  const wanted = `${found.path}/Book`;
  const isTaken = site.serves(wanted) ?? readerPath?.toLowerCase() === wanted.toLowerCase();
  const webPath = site.claim(isTaken ? `${found.path}/Chapters` : wanted, source);
  const searchableBytes = async (): Promise<Uint8Array> => (await setBook(workshop, book)).searchablePdf();
  const sheet = sheets.of(found, { title, sheet: book.sheet && { ...book.sheet, file: source } });
  const reader = site.offers.addBook?.({ path, title, readerPath, webPath, sheet, source, searchableBytes });
  const readerHref = reader ? site.href(reader) : pdfHref;

  function inPrint(anchor: string): BookPage | undefined {
    // Typst names each heading in the PDF, so a link is true even before the pages are known.
    if (!pages) return { href: `${readerHref}#${new URLSearchParams({ nameddest: anchor })}` };
    const page = pages.get(anchor);
    return page ? { page, href: `${readerHref}#page=${page}` } : undefined;
  }
  await addWebEdition(site, worlds, { ...found, book, webPath, pdfHref, readerHref, inPrint, sheet });
}

/** Serves each book, and offers it to the reader. The owner's finished PDF takes the place of one typeset here. */
export async function addBooks(site: SiteBuilder, worlds: OpenWorld[], books: FoundBook[]): Promise<void> {
  const sheets = pairSheets(site, books);
  for (const found of books) {
    const { world, plan, finished } = found;
    const workshop = workshopOf(site, world);
    const folder = plan && posix.dirname(plan.path);
    const own = finished && (await readFinishedVolume(workshop, finished));
    const bookPlan = folder && site.content.find(`${folder}/book.yaml`);

    if (own && isPdf(own.pdf)) {
      // The PDF stands for the files that it replaces, so they are no strays.
      if (folder)
        for (const file of folder === world.library.folder ? [plan] : site.content.tree(folder)) file.read();
      addVolume(site, found, own, finished, sheets);
    } else if (bookPlan) await addTypesetBook(site, worlds, found, bookPlan, sheets);
    else if (folder) {
      const sheet = await typesetVolume(workshop, folder);
      if (sheet) addVolume(site, found, sheet, plan, sheets);
    }
  }
}
