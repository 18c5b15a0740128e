import { lookUpLinks, referTo, type Atlas } from './atlas';
import type { LoreDocument } from './tree';
import type { Article } from './views';
import { blocksOf, linksIn, picturesOf } from './walk';

/** All that `LoreArticle` needs to draw one page, and nothing of any other. */
export function buildArticle(document: LoreDocument, atlas: Atlas): Article {
  const pictures = picturesOf(document).flatMap(({ path }) => {
    const picture = atlas.pictures.get(path);
    return picture ? [[path, picture] as const] : [];
  });
  return {
    description: document.description,
    entries: document.entries.map((entry) => ({
      ...entry,
      mentions: atlas.wiki.mentionsOf(entry).map((spot) => referTo(spot, atlas)),
      mapHref: atlas.mapHrefs.get(entry),
      bookPage: atlas.bookPages.get(entry),
    })),
    lookups: {
      ...lookUpLinks(linksIn(blocksOf(document)), document, atlas),
      pictures: Object.fromEntries(pictures),
    },
  };
}
