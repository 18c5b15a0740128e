import type { Book, SiteBuilder } from '../../site/types';
import { makeVolumes } from './books';
import { readLibrary } from './library';
import { addMap, readMap } from './map';
import { addPages } from './pages';
import { WORLD, WORLD_BOOK_READER_PATH } from './paths';

/** Adds the lore pages, the timeline, the map and the PDFs. Returns the PDFs, for the reader. */
export async function addLore(site: SiteBuilder): Promise<Book[]> {
  const library = readLibrary(site);
  const map = await readMap(site, library);
  const volumes = await makeVolumes({ site, library, map });

  const bookPages = [...(volumes.get(WORLD)?.pages ?? [])].map(
    ([entry, page]) => [entry, { page, href: `${site.href(WORLD_BOOK_READER_PATH)}#page=${page}` }] as const,
  );
  await addPages(site, library, {
    mapHrefs: map ? addMap(site, map) : new Map(),
    bookPages: new Map(bookPages),
  });

  return [...volumes].map(([name, { title, pdf, searchablePdf }]) => {
    const path = `/${name}.pdf`;
    site.addAsset({ path, bytes: () => pdf });
    return { path, title, bytes: async () => pdf, searchableBytes: async () => searchablePdf };
  });
}
