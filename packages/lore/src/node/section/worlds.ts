import type { Section, SiteBuilder } from '@site/primitives/node';
import type { Host } from '../host';
import { readLibrary } from '../readLibrary';
import { makeVolumes } from './books';
import { addMap, findMap } from './map';
import { addPages } from './pages';
import { addressesFrom, BOOKS_FOLDER, LORE_FOLDER, MAP_PAGE, TIMELINE_PAGE } from './paths';
import { addWebPictures, createPictureFinder, toBookPicture, toPrint } from './pictures';
import { loreTemplate } from './template';

const SHELL_IDS = ['root', 'content'];

export interface WorldsOptions {
  /** The world in `lore/`. Its name is also that of its book's and its map's files. */
  path: string;
  /** Books whose addresses are spelt this way, whatever the case of their files. @default [] */
  books?: string[];
}

async function addLore(site: SiteBuilder, world: string, books: string[]): Promise<void> {
  const host: Host = { ...site, cached: (inputs, make) => site.cached(import.meta.dirname, inputs, make) };
  const findPicture = createPictureFinder(site);
  const library = readLibrary(host, {
    folder: LORE_FOLDER,
    worldName: world,
    reservedNames: [TIMELINE_PAGE.name, MAP_PAGE.name],
    reservedIds: SHELL_IDS,
  });
  const map = await findMap(site, world, host, library);
  const volumes = await makeVolumes(
    site,
    {
      ...addressesFrom(world, site.absoluteHref),
      host,
      library,
      map: map && { ...map, picture: async () => toPrint(site, await map.png()) },
      async findPicture(named, from) {
        const found = await findPicture(named, from);
        return found && toBookPicture(site, found);
      },
    },
    [world, ...books],
  );

  const readerPaths = new Map<string, string | undefined>();
  for (const [name, { title, pdf, searchablePdf }] of volumes) {
    const path = `/${name}.pdf`;
    site.addAsset({ path, bytes: () => pdf });
    const source = { path: `${BOOKS_FOLDER}${path}` };
    readerPaths.set(
      name,
      site.offers.addBook?.({ path, title, source, searchableBytes: async () => searchablePdf }),
    );
  }

  const readerPath = readerPaths.get(world) ?? `/${world}.pdf`;
  const bookPages = [...(volumes.get(world)?.pages ?? [])].map(
    ([entry, page]) => [entry, { page, href: `${site.href(readerPath)}#page=${page}` }] as const,
  );
  addPages(site, world, library.world, {
    ...addressesFrom(world, site.href),
    wiki: library.wiki,
    mapHrefs: map ? addMap(site, world, map) : new Map(),
    bookPages: new Map(bookPages),
    pictures: await addWebPictures(site, library.wiki.pages, findPicture),
  });
}

/** A world's pages, timeline and map from `lore/`, and the books in `books/`. */
export function worlds({ path, books = [] }: WorldsOptions): Section {
  const world = path.slice(1);
  return {
    folders: {
      [LORE_FOLDER]: 'notes in Markdown (.md), their pictures, world.yaml and map.yaml',
      [BOOKS_FOLDER]: 'PDFs, and folders that each hold a book.yaml with its chapters or a sheet.yaml',
    },
    collect: (site) => addLore(site, world, books),
    templates: { lore: loreTemplate(world) },
  };
}
