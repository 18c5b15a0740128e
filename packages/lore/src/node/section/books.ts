import { posix } from 'node:path';
import type { SiteBuilder } from '@site/primitives/node';
import type { Workshop } from '../book/gatherBook';
import { isPdf, readFinishedVolume, typesetVolume, type Volume } from '../book/volumes';
import { isNamedAfter, type FoundBook } from './findBooks';
import type { OpenWorld } from './world';
import { siteHrefFrom } from './paths';
import { findBookPicture, toPrint } from './pictures';
import { isAllListed } from './sidebar';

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

/** The owner's finished PDF if there is one, or else one typeset here. */
async function makeVolume(
  site: SiteBuilder,
  { world, plan, finished }: FoundBook,
): Promise<Volume | undefined> {
  const workshop = workshopOf(site, world);
  const folder = plan && posix.dirname(plan.path);
  const own = finished && (await readFinishedVolume(workshop, finished));
  if (!own || !isPdf(own.pdf)) return folder ? typesetVolume(workshop, folder) : undefined;
  // The PDF stands for the files that it replaces, so they are no strays.
  if (folder)
    for (const file of folder === world.library.folder ? [plan] : site.content.tree(folder)) file.read();
  return own;
}

/** Serves each book and offers it to the reader. A world's entries link to their pages in its own book. */
export async function addBooks(site: SiteBuilder, books: FoundBook[]): Promise<void> {
  for (const book of books) {
    const { world } = book;
    const source = book.finished ?? book.plan;
    const volume = await makeVolume(site, book);
    if (!volume || !source) continue;
    const { title, readerPath, pdf, searchablePdf, pages } = volume;
    const path = `${book.path}.pdf`;
    const pdfHref = site.addAsset({ path, bytes: () => pdf });
    const page = site.offers.addBook?.({
      path,
      title,
      readerPath,
      source,
      searchableBytes: async () => searchablePdf,
    });
    const href = page ? site.href(page) : pdfHref;

    const isOwn = isNamedAfter(book.path, world);
    if (isOwn || pages.size > 0 || book.path.startsWith(`${world.path}/`))
      world.books.push({ title, href, context: 'Book' });
    if (!isOwn && books.some((other) => isNamedAfter(other.path, world))) continue;
    // A vault's notes are short, so one link for each is enough.
    const linked = [...pages].filter(([{ depth }]) => depth === 1 || isAllListed(world));
    for (const [entry, number] of linked)
      world.atlas.bookPages.set(entry, { page: number, href: `${href}#page=${number}` });
  }
}
