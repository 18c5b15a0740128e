import type { Section, SiteBuilder } from '@site/primitives/node';
import { loreSearchRecords } from '../../core/searchRecords';
import { buildTimeline } from '../../core/timeline';
import { addBooks } from './books';
import { findBooks } from './findBooks';
import { addMap } from './map';
import { addNotePages } from './notePages';
import { openWorld } from './openWorld';
import { BOOKS_FOLDER, LORE_FOLDER, WORLDS_FOLDER } from './paths';
import { addWebPictures } from './pictures';
import { keepFoldersPrivate } from './privateFolders';
import { listingOf } from './sidebar';
import { addTagPages } from './tagPages';
import { loreTemplate } from './templates';
import type { LoreOffers, OpenWorld } from './world';

export interface WorldsOptions {
  /** Where the world in `lore/` is, unless its `world.yaml` gives a `path`. */
  path: string;
  /** The books that the site links to, spelt as in their addresses. @default [] */
  books?: string[];
}

function addTimeline(site: SiteBuilder, world: OpenWorld): void {
  const { timelinePath: path, library, atlas, tree } = world;
  if (!path) return;
  const title = `Timeline of ${library.world.name}`;
  const description = 'Every dated event in the lore, in the order that it happened.';
  const whereabouts = { trail: [{ title: tree.root.title, href: atlas.folderHref(tree.root) }] };
  site.addPage({
    path,
    title,
    description,
    hobby: 'tabletop',
    listing: listingOf(world, 'Timeline'),
    screen: 'TimelineScreen',
    props: () => ({ title, description, whereabouts, timeline: buildTimeline(library.world.eras, atlas) }),
  });
}

/** The world in `lore/` and each in `worlds/`, with their maps and timelines, and every book. */
export function worlds({ path, books = [] }: WorldsOptions): Section {
  return {
    folders: {
      [LORE_FOLDER]: 'Markdown notes, the files that they show or link to, world.yaml and map.yaml',
      [WORLDS_FOLDER]: 'a folder for each further world, laid out as the lore folder is',
      [BOOKS_FOLDER]:
        'PDFs, and folders that hold a book.yaml and the chapters that it lists, or a sheet.yaml',
    },
    templates: { lore: loreTemplate(path) },
    offer(site): LoreOffers {
      keepFoldersPrivate(site.content);
      return { worlds: [] };
    },
    async collect(site) {
      const bookPlaces: OpenWorld['bookPlaces'] = new Map();
      const opened: [OpenWorld, ...OpenWorld[]] = [
        await openWorld(site, { folder: LORE_FOLDER, path }, bookPlaces),
      ];
      for (const name of site.content.folders(WORLDS_FOLDER))
        opened.push(
          await openWorld(site, { folder: `${WORLDS_FOLDER}/${name}`, path: `/${name}` }, bookPlaces),
        );
      (site.offers as LoreOffers).worlds?.push(...opened);

      for (const world of opened) {
        await addWebPictures(site, world.library.wiki.pages, world.atlas.pictures);
        addNotePages(site, world);
        addTagPages(site, world);
        addTimeline(site, world);
        addMap(site, world);
        site.addSearchRecords(() => loreSearchRecords(world.atlas));
      }
      await addBooks(site, opened, findBooks(site, opened, books));
    },
  };
}
