import { createLinker, referTo, type Atlas } from './atlas';
import { createRollMarker } from './dice/markRolls';
import { sentenceOf } from './links/mentions';
import type { Entry, LoreDocument } from './tree';
import type { Article, ArticleEntry, Backlink } from './views';
import { picturesOf } from './walk';

/** The most pages that an article lists as linking to it, so that a much-linked note stays light. */
export const BACKLINKS_SHOWN = 30;

export function backlinksOf(document: LoreDocument, atlas: Atlas, most = Infinity): Backlink[] {
  return atlas.wiki
    .backlinksOf(document)
    .slice(0, most)
    .map((mention) => ({
      title: mention.source.document.title,
      href: referTo(mention.source, atlas).href,
      sentence: sentenceOf(mention),
    }));
}

/** All that `LoreArticle` needs to draw one page, and nothing of any other. */
export function buildArticle(document: LoreDocument, atlas: Atlas): Article {
  const { link, lookups } = createLinker(atlas);
  const pictures = picturesOf(document).flatMap(({ path }) => {
    const picture = atlas.pictures.get(path);
    return picture ? [[path, picture] as const] : [];
  });
  const markRolls = createRollMarker(atlas.dice);
  const withRolls = (entry: Entry): Entry => ({ ...entry, blocks: markRolls(entry.blocks) });
  const withReferences = (entry: Entry): ArticleEntry => ({
    ...withRolls(link(entry, document)),
    mentions: atlas.wiki
      .mentionsOf(entry)
      .slice(0, BACKLINKS_SHOWN)
      .map((spot) => referTo(spot, atlas)),
    mapHref: atlas.mapHrefs.get(entry),
    bookPage: atlas.bookPages.get(entry),
  });
  const [opening, ...others] = document.entries;
  return {
    description: document.description,
    entries: [withReferences(opening), ...others.map(withReferences)],
    tags: document.tags?.flatMap((title) => {
      const href = atlas.tagHref?.(title);
      return href ? [{ title, href }] : [];
    }),
    backlinks: backlinksOf(document, atlas, BACKLINKS_SHOWN),
    lookups: { ...lookups(), pictures: Object.fromEntries(pictures) },
  };
}
