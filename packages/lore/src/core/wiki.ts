import { slugify } from './slug';
import type { Entry, LoreDocument, Spot } from './tree';
import { linksIn, publicBlocks, spotsOf } from './walk';

export interface Wiki {
  pages: LoreDocument[];
  /** Everything that a link may name, as it is written. */
  names: string[];
  /** What a link's target could mean, best first, at most one for each document. */
  find: (target: string, from?: LoreDocument) => Spot[];
  /** The entries of other headings that link to this one outside a spoiler. */
  mentionsOf: (entry: Entry) => Spot[];
}

function namesOf({ document, entry }: Spot): string[] {
  const pageNames = entry.depth === 1 ? [document.label, document.name] : [];
  return [entry.title, ...entry.aliases, ...pageNames];
}

function indexByName(document: LoreDocument): Map<string, Spot> {
  const spots = spotsOf(document);
  const index = new Map<string, Spot>();
  const add = (name: string, spot: Spot): unknown => index.has(name) || index.set(name, spot);
  // A heading outranks another entry's alias.
  for (const spot of spots) add(spot.entry.id || slugify(spot.entry.title), spot);
  for (const spot of spots) for (const name of namesOf(spot)) add(slugify(name), spot);
  return index;
}

/** Links look in their own document first, then in the `chapters` of their book, then in the `pages`. */
export function createWiki(pages: LoreDocument[], chapters: LoreDocument[] = []): Wiki {
  const ownChapters = chapters.filter((chapter) => !pages.includes(chapter));
  const documents = [...pages, ...ownChapters];
  const indexes = new Map(documents.map((document) => [document, indexByName(document)]));

  function lookIn(scope: LoreDocument[], name: string): Spot[] {
    const slug = slugify(name);
    return scope.flatMap((document) => indexes.get(document)?.get(slug) ?? []);
  }

  function findHeading(target: string, scope: LoreDocument[], from?: LoreDocument): Spot[] {
    const [, page = '', heading = ''] = /^([^#]*)#(.+)$/.exec(target) ?? [];
    if (!heading) return [];
    if (!page.trim()) return from && scope.includes(from) ? lookIn([from], heading) : [];
    const named = lookIn(scope, page).filter(({ entry }) => entry.depth === 1);
    return named.flatMap(({ document }) => lookIn([document], heading));
  }

  function find(target: string, from?: LoreDocument): Spot[] {
    const scopes = [from ? [from] : [], from && ownChapters.includes(from) ? ownChapters : [], pages];
    for (const scope of scopes) {
      const headings = findHeading(target, scope, from);
      if (headings.length > 0) return headings;
      const spots = target.startsWith('#') ? [] : lookIn(scope, target);
      if (spots.length > 0) return spots;
    }
    return [];
  }

  const mentions = new Map<Entry, Set<Spot>>();
  for (const source of pages.flatMap(spotsOf)) {
    for (const link of linksIn(publicBlocks(source.entry.blocks))) {
      const entry = link.type === 'wikiLink' ? find(link.target, source.document)[0]?.entry : undefined;
      if (!entry || entry === source.entry) continue;
      mentions.set(entry, (mentions.get(entry) ?? new Set<Spot>()).add(source));
    }
  }

  return {
    pages,
    names: documents.flatMap(spotsOf).flatMap(namesOf),
    find,
    mentionsOf: (entry) => [...(mentions.get(entry) ?? [])],
  };
}
