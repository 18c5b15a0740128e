import type { PictureSource } from '@site/primitives/core';
import type { DiceRules } from './dice/types';
import { summarise } from './plainText';
import { rewrite } from './rewrite';
import type { Entry, Inline, LoreDocument, Spot, WikiLinkNode } from './tree';
import type { BookPage, Lookups, Preview, Reference } from './views';
import type { Wiki } from './wiki';

/** The wiki, and where the host serves each part of it. */
export interface Atlas {
  wiki: Wiki;
  pageHref: (document: LoreDocument) => string;
  /** The whole address of a path from the site's root. */
  siteHref: (path: string) => string;
  /** The page of a tag, if it has one. */
  tagHref?: (tag: string) => string | undefined;
  /** By path. */
  pictures: ReadonlyMap<string, PictureSource>;
  mapHrefs: ReadonlyMap<Entry, string>;
  bookPages: ReadonlyMap<Entry, BookPage>;
  dice?: DiceRules;
}

export function referTo({ document, entry }: Spot, atlas: Pick<Atlas, 'pageHref'>, id = entry.id): Reference {
  return {
    title: entry.title,
    context: entry.depth === 1 ? undefined : document.title,
    href: atlas.pageHref(document) + (id && `#${encodeURIComponent(id)}`),
  };
}

interface Linker {
  /** A copy of text from `document`, in which a link that leads nowhere is only its words. */
  link: <Text>(text: Text, document: LoreDocument) => Text;
  /** What the copies' links need. It grows with each copy. */
  lookups: () => Omit<Lookups, 'pictures'>;
}

/** Looks up the links of one page. The names of private notes and headings stay behind. */
export function createLinker(atlas: Atlas): Linker {
  const previews = new Map<string, Preview>();
  const hrefs = new Map<string, string>();

  function linkToEntry(link: WikiLinkNode, document: LoreDocument): Inline[] {
    const found = atlas.wiki.resolve(link, document);
    if (found.kind !== 'entry') return link.children;
    const { spot, anchor, missing } = found;
    const reference = referTo(spot, atlas, anchor);
    // One name can mean different entries in different notes.
    const isTaken = previews.has(link.target) && previews.get(link.target)?.href !== reference.href;
    const target = missing || isTaken ? `#${reference.href}` : link.target;
    const emblem = spot.entry.emblem && atlas.pictures.get(spot.entry.emblem.path);
    if (!previews.has(target)) previews.set(target, { ...reference, summary: summarise(spot), emblem });
    return [{ ...link, target, from: undefined }];
  }

  return {
    link: (text, document) =>
      rewrite(text, (node) => {
        if (node.type === 'wikiLink') return linkToEntry(node, document);
        if (node.type === 'embed' && !node.blocks) return [];
        if (node.type === 'picture' && !atlas.pictures.has(node.path)) return [];
        if (node.type === 'link' && node.href.startsWith('/'))
          hrefs.set(node.href, atlas.siteHref(node.href));
        const tagHref = node.type === 'tag' && atlas.tagHref?.(node.name);
        if (tagHref) hrefs.set(`#${node.name}`, tagHref);
        return undefined;
      }),
    lookups: () => ({ previews: Object.fromEntries(previews), hrefs: Object.fromEntries(hrefs) }),
  };
}
