import { counted } from '@site/primitives/core';
import type { NewPage, SiteBuilder } from '@site/primitives/node';
import { backlinksOf, BACKLINKS_SHOWN, buildArticle } from '../../core/article';
import type { Folder } from '../../core/finding/folders';
import { listFolder, locate, type Item } from '../../core/finding/signposts';
import { summarise } from '../../core/plainText';
import type { LoreDocument } from '../../core/tree';
import type { Listing, Whereabouts } from '../../core/views';
import type { OpenWorld } from './world';
import { isAllListed, listedItems, listingOf } from './sidebar';
import { commonestTags } from './tagPages';

function whereabouts(world: OpenWorld, folder: Folder, note?: LoreDocument): Whereabouts {
  const { trail, tree } = locate(folder, note, world.atlas);
  return { trail, tree: isAllListed(world) ? undefined : tree };
}

function listingFor(site: SiteBuilder, world: OpenWorld, folder: Folder): Listing {
  const listing = listFolder(folder, world.atlas);
  if (folder.parent) return listing;
  const { map, timelinePath } = world;
  const features = [
    ...(map
      ? [
          {
            title: 'Map',
            href: site.href(map.path),
            summary: counted(map.pins.length, 'place'),
            picture: map.picture,
          },
        ]
      : []),
    ...(timelinePath
      ? [{ title: 'Timeline', href: site.href(timelinePath), summary: 'Every dated event, in order' }]
      : []),
    ...world.books,
  ];
  return { ...listing, features, ...commonestTags(site, world) };
}

/** Gives the backlinks of a much-linked note a page of their own. */
function addBacklinksPage(
  site: SiteBuilder,
  world: OpenWorld,
  note: LoreDocument,
  trail: Whereabouts['trail'],
): Listing {
  const { atlas, notePaths } = world;
  const count = atlas.wiki.backlinksOf(note).length;
  if (count <= BACKLINKS_SHOWN) return {};
  const path = site.claim(`${notePaths.get(note)}/Backlinks`, note);
  const title = `Links to ${note.title}`;
  site.addPage({
    path,
    title,
    description: `The ${count} pages that link to ${note.title}.`,
    source: site.content.find(note.path),
    hobby: 'tabletop',
    screen: 'LoreIndexScreen',
    props: () => ({
      title,
      whereabouts: { trail: [...trail, { title: note.label, href: atlas.pageHref(note) }] },
      listing: { backlinks: backlinksOf(note, atlas) },
    }),
  });
  return { allBacklinks: { title: 'pages that link here', count, href: site.href(path) } };
}

type Page = Omit<NewPage, 'path'>;

/** The page of a note or a chapter, but for its props. `whole` is the title of its world or its book. */
export function articlePage(
  site: SiteBuilder,
  { atlas }: OpenWorld,
  note: LoreDocument,
  whole: string,
): Omit<Page, 'props'> {
  const [first] = note.entries[0].blocks;
  const src = first?.type === 'picture' ? atlas.pictures.get(first.path)?.src : undefined;
  return {
    title: note.title,
    description: summarise({ document: note, entry: note.entries[0] }) || `${note.title}, from ${whole}.`,
    source: site.content.find(note.path),
    previewImage: src?.endsWith('.svg') ? undefined : src,
    hobby: 'tabletop',
    screen: 'LoreScreen',
  };
}

function notePage(site: SiteBuilder, world: OpenWorld, note: LoreDocument, folder: Folder): Page {
  const { atlas, library, notePaths, bookPlaces } = world;
  const isFolder = folder.note === note;
  const place = whereabouts(world, folder, isFolder ? undefined : note);
  const more = addBacklinksPage(site, world, note, place.trail);
  return {
    ...articlePage(site, world, note, library.world.name),
    props: () => ({
      article: buildArticle(note, atlas),
      whereabouts: { ...place, books: bookPlaces.get(notePaths.get(note) ?? '') },
      listing: { ...(isFolder && listingFor(site, world, folder)), ...more },
    }),
  };
}

function folderPage(site: SiteBuilder, world: OpenWorld, folder: Folder): Page {
  const { title, parent, count } = folder;
  const description = (!parent && world.library.world.description) || counted(count, 'note');
  return {
    // The world's book often has its bare name.
    title: parent ? title : `Lore of ${title}`,
    description: description === world.library.world.description ? description : `${title}: ${description}.`,
    hobby: 'tabletop',
    screen: 'LoreIndexScreen',
    props: () => ({
      title,
      description,
      whereabouts: whereabouts(world, folder),
      listing: listingFor(site, world, folder),
    }),
  };
}

/** Adds a page for each note and each folder, the front page among them. */
export function addNotePages(site: SiteBuilder, world: OpenWorld): void {
  const { tree, notePaths, folderPaths } = world;
  const listed = listedItems(world);
  // The sidebar follows the order in which pages are added.
  for (const item of new Set<Item>([...listed, ...tree.all, ...tree.all.flatMap(({ notes }) => notes)])) {
    const [folder, note] = 'steps' in item ? [item, item.note] : [tree.homes.get(item) ?? tree.root, item];
    const page = note ? notePage(site, world, note, folder) : folderPage(site, world, folder);
    const folderPath = folder === item ? folderPaths.get(folder) : undefined;
    const path = note ? notePaths.get(note) : folderPath;
    const label = 'steps' in item ? item.title : item.label;
    const listing = listed.includes(item)
      ? { ...listingOf(world, label), isEntrance: item === listed[0] }
      : undefined;
    if (path) site.addPage({ ...page, path, listing });
    // A folder keeps its own address when a note such as README.md becomes its page.
    if (folderPath && folderPath !== path) site.addPage({ ...page, path: folderPath });
  }
}
