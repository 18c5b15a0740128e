import { readLibrary, type Host } from '@site/lore/node';
import type { Book, SiteBuilder } from '../../site/types';
import { makeVolumes } from './books';
import { addMap, findMap } from './map';
import { addPages } from './pages';
import { addressesFrom, LORE_FOLDER, MAP_PAGE, TIMELINE_PAGE, WORLD, WORLD_BOOK_READER_PATH } from './paths';
import { addWebPictures, createPictureFinder, toBookPicture, toPrint } from './pictures';

const SHELL_IDS = ['root', 'content'];

/** Adds the lore pages, the timeline, the map and the PDFs. Returns the PDFs, for the reader. */
export async function addLore(site: SiteBuilder): Promise<Book[]> {
  const host: Host = { ...site, cached: (inputs, make) => site.cached('lore', inputs, make) };
  const findPicture = createPictureFinder(site);
  const library = readLibrary(host, {
    folder: LORE_FOLDER,
    worldName: WORLD,
    reservedNames: [TIMELINE_PAGE.name, MAP_PAGE.name],
    reservedIds: SHELL_IDS,
  });
  const map = await findMap(site, host, library);
  const volumes = await makeVolumes(site, {
    ...addressesFrom(site.absoluteHref),
    host,
    library,
    map: map && { ...map, picture: async () => toPrint(site, await map.png()) },
    async findPicture(named, from) {
      const found = await findPicture(named, from);
      return found && toBookPicture(site, found);
    },
  });

  const bookPages = [...(volumes.get(WORLD)?.pages ?? [])].map(
    ([entry, page]) => [entry, { page, href: `${site.href(WORLD_BOOK_READER_PATH)}#page=${page}` }] as const,
  );
  addPages(site, library.world, {
    ...addressesFrom(site.href),
    wiki: library.wiki,
    mapHrefs: map ? addMap(site, map) : new Map(),
    bookPages: new Map(bookPages),
    pictures: await addWebPictures(site, library.wiki.pages, findPicture),
  });

  return [...volumes].map(([name, { title, pdf, searchablePdf }]) => {
    const path = `/${name}.pdf`;
    site.addAsset({ path, bytes: () => pdf });
    return { path, title, bytes: async () => pdf, searchableBytes: async () => searchablePdf };
  });
}
