import { createWiki, type LoreDocument, type Wiki } from '@site/lore/core';
import { checkLinks, parseDocument, parseWorld, type World } from '@site/lore/node';
import type { ContentFile, SiteBuilder } from '../../site/types';
import { LORE_FOLDER, MAP_PATH, pathOf, TIMELINE_PATH, WORLD } from './paths';
import { createPictureShelf, type PictureShelf } from './pictures';

const SHELL_IDS = ['root', 'content'];

/** The lore, read once for the pages, the map and the books. */
export interface Library {
  world: World;
  wiki: Wiki;
  pictures: PictureShelf;
  /** The same file always gives the same document, and its problems are reported once. */
  readDocument: (file: ContentFile) => LoreDocument;
}

function readWorld(site: SiteBuilder): World {
  const file = site.content.find(`${LORE_FOLDER}/world.yaml`);
  const parsed = file && parseWorld(file.read());
  if (file && parsed) site.report(file, parsed.problems);
  return parsed?.value ?? { name: WORLD, eras: [] };
}

function hasFreeAddress(site: SiteBuilder, file: ContentFile): boolean {
  const taken = [TIMELINE_PATH, MAP_PATH].find((path) => path.toLowerCase() === pathOf(file).toLowerCase());
  if (taken)
    site.report(file, [{ line: 1, message: `The site makes its own page at ${taken}. Rename this file.` }]);
  return !taken;
}

export function readLibrary(site: SiteBuilder): Library {
  const world = readWorld(site);
  const documents = new Map<string, LoreDocument>();

  function readDocument(file: ContentFile): LoreDocument {
    const known = documents.get(file.path);
    if (known) return known;
    const { value, problems } = parseDocument(file.read(), {
      path: file.path,
      eras: world.eras,
      reservedIds: SHELL_IDS,
    });
    site.report(file, problems);
    documents.set(file.path, value);
    return value;
  }

  const pages = site.content
    .files(LORE_FOLDER, ['md', 'markdown'])
    .filter((file) => hasFreeAddress(site, file))
    .map(readDocument)
    .sort((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));
  const wiki = createWiki(pages);
  for (const page of pages) site.report(page, checkLinks(page, wiki));

  return { world, wiki, pictures: createPictureShelf(site), readDocument };
}
