import type { PictureSource } from '@site/primitives/core';
import { summarise } from './plainText';
import type { Entry, LoreDocument, Spot } from './tree';
import type { BookPage, Lookups, Preview, Reference } from './views';
import type { LinkNode } from './walk';
import type { Wiki } from './wiki';

/** The wiki, and where the host serves each part of it. */
export interface Atlas {
  wiki: Wiki;
  pageHref: (document: LoreDocument) => string;
  /** The whole address of a path from the site's root. */
  siteHref: (path: string) => string;
  /** By path. */
  pictures: ReadonlyMap<string, PictureSource>;
  mapHrefs: ReadonlyMap<Entry, string>;
  bookPages: ReadonlyMap<Entry, BookPage>;
}

export function referTo({ document, entry }: Spot, atlas: Pick<Atlas, 'pageHref'>, id = entry.id): Reference {
  return {
    title: entry.title,
    context: entry.depth === 1 ? undefined : document.title,
    href: atlas.pageHref(document) + (id && `#${encodeURIComponent(id)}`),
  };
}

function preview(spot: Spot, atlas: Atlas): Preview {
  const emblem = spot.entry.emblem && atlas.pictures.get(spot.entry.emblem.path);
  return { ...referTo(spot, atlas), summary: summarise(spot), emblem };
}

/** Looks up links that were written in the document `from`. */
export function lookUpLinks(links: LinkNode[], from: LoreDocument, atlas: Atlas): Omit<Lookups, 'pictures'> {
  const previews = new Map<string, Preview>();
  const hrefs = new Map<string, string>();
  for (const link of links) {
    if (link.type === 'wikiLink') {
      const [spot] = atlas.wiki.find(link.target, from);
      if (spot) previews.set(link.target, preview(spot, atlas));
    } else if (link.href.startsWith('/')) {
      hrefs.set(link.href, atlas.siteHref(link.href));
    }
  }
  return { previews: Object.fromEntries(previews), hrefs: Object.fromEntries(hrefs) };
}
