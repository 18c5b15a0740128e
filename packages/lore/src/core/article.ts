import { lookUpLinks, referTo, type Atlas } from './atlas';
import type { Entry, LoreDocument } from './tree';
import type { Article, ArticleEntry } from './views';
import { blocksOf, linksIn, picturesOf } from './walk';

/** All that `LoreArticle` needs to draw one page, and nothing of any other. */
export function buildArticle(document: LoreDocument, atlas: Atlas): Article {
  const pictures = picturesOf(document).flatMap(({ path }) => {
    const picture = atlas.pictures.get(path);
    return picture ? [[path, picture] as const] : [];
  });
  const withReferences = (entry: Entry): ArticleEntry => ({
    ...entry,
    mentions: atlas.wiki.mentionsOf(entry).map((spot) => referTo(spot, atlas)),
    mapHref: atlas.mapHrefs.get(entry),
    bookPage: atlas.bookPages.get(entry),
  });
  const [opening, ...others] = document.entries;
  return {
    description: document.description,
    entries: [withReferences(opening), ...others.map(withReferences)],
    lookups: {
      ...lookUpLinks(linksIn(blocksOf(document)), document, atlas),
      pictures: Object.fromEntries(pictures),
    },
  };
}
