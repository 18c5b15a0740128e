import { posix } from 'node:path';
import type { ContentFile, ContentFolder, SiteBuilder } from '@site/primitives/node';
import { buildFolders, isIndex, type Folder } from '../../core/finding/folders';
import { notesByTag, tagKey } from '../../core/finding/tags';
import { withoutNoteExtension } from '../../core/paths';
import { buildTimeline } from '../../core/timeline';
import type { LoreDocument } from '../../core/tree';
import type { Host } from '../host';
import { readLibrary } from '../readLibrary';
import { findMap } from './map';
import { BOOKS_FOLDER, pathInside, SHELL_IDS, siteHrefFrom } from './paths';
import { settleLinks } from './settleLinks';
import type { OpenWorld } from './world';

/** Where a world is kept, and its path unless its `world.yaml` gives another. */
interface WorldHome {
  folder: string;
  path: string;
}

/** The settings of each book and sheet in a folder, at any depth. */
export function plansOn(content: ContentFolder, shelf: string): ContentFile[] {
  return content.tree(shelf, ['yaml']).filter(({ name }) => /^(book|sheet)$/i.test(name));
}

/** A note's path is its file's, so that no other file moves it. An index is at its folder's. */
function claimPaths(site: SiteBuilder, world: OpenWorld): void {
  const { path, library, tree, notePaths, folderPaths, tagPaths, tags } = world;
  const pathOf = ({ steps }: Folder): string => [path, ...steps].join('/');
  const indexes = new Map(
    tree.all.flatMap((folder) =>
      folder.note && isIndex(folder.note) ? [[folder.note, folder] as const] : [],
    ),
  );
  for (const note of library.wiki.pages) {
    const folder = indexes.get(note);
    const wanted = folder
      ? pathOf(folder)
      : `${path}/${withoutNoteExtension(pathInside(library.folder, note.path))}`;
    notePaths.set(note, site.claim(wanted, note));
  }
  for (const folder of tree.all) {
    const own = folder.note && notePaths.get(folder.note);
    const isShared = own?.toLowerCase() === pathOf(folder).toLowerCase();
    const source = { path: posix.join(library.folder, ...folder.steps) };
    folderPaths.set(folder, own && isShared ? own : site.claim(pathOf(folder), source));
  }
  for (const [tag, [note]] of tags) {
    if (!note) continue;
    if (tagPaths.size === 0) tagPaths.set('', site.claim(`${path}/Tags`, note));
    tagPaths.set(tag, site.claim(`${path}/Tags/${tag.replace(/[^\p{L}\p{N}\p{M}\p{So}/_-]/gu, '-')}`, note));
  }
}

export async function openWorld(
  site: SiteBuilder,
  home: WorldHome,
  bookPlaces: OpenWorld['bookPlaces'],
): Promise<OpenWorld> {
  const notePaths = new Map<LoreDocument, string>();
  const host: Host = {
    ...site,
    cached: (inputs, make) => site.cached(import.meta.dirname, inputs, make),
    remembered: (inputs, make) => site.remembered(import.meta.dirname, inputs, make),
    takeLinks: (note, wiki) =>
      site.afterwards(() => settleLinks(site, note, wiki, { path: notePaths.get(note) })),
  };
  const library = readLibrary(host, {
    folder: home.folder,
    worldName: posix.basename(home.path),
    except: plansOn(site.content, `${home.folder}/${BOOKS_FOLDER}`).map(({ path }) => posix.dirname(path)),
    reservedIds: SHELL_IDS,
  });
  const { wiki, world: settings } = library;
  const path = settings.path ?? home.path;
  const hrefOf = (found: string | undefined): string => site.href(found ?? path);
  const world: OpenWorld = {
    path,
    names: [posix.basename(path), settings.name, posix.basename(home.path)],
    host,
    library,
    tree: buildFolders(wiki.pages, home.folder, settings.name),
    notePaths,
    folderPaths: new Map(),
    tagPaths: new Map(),
    tags: notesByTag(wiki.pages),
    books: [],
    chapterPaths: new Map(),
    bookPlaces,
    atlas: {
      wiki,
      pageHref: (note) => hrefOf(notePaths.get(note) ?? world.chapterPaths.get(note)),
      folderHref: (folder) =>
        hrefOf(folder.note ? notePaths.get(folder.note) : world.folderPaths.get(folder)),
      tagHref(tag) {
        const found = world.tagPaths.get(tagKey(tag));
        return found && site.href(found);
      },
      siteHref: siteHrefFrom(site.href),
      pictures: new Map(),
      mapHrefs: new Map(),
      bookPages: new Map(),
      dice: settings.dice,
    },
  };

  // These come first, as the site's settings link to them.
  const map = await findMap(site, world);
  if (map) world.map = { ...map, path: site.claim(`${path}/Map`, map.source) };
  if (buildTimeline(settings.eras, world.atlas).eras.length > 0)
    world.timelinePath = site.claim(`${path}/Timeline`, { path: `${home.folder}/world.yaml` });
  if (wiki.pages.length > 0) claimPaths(site, world);
  return world;
}
