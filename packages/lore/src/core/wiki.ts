import { findMentions, type Mention, type Mentions } from './links/mentions';
import { namesOf } from './links/names';
import { createResolver, indexNotes, type Destination, type Resolver, type Vault } from './links/resolver';
import type { Entry, LoreDocument, Spot } from './tree';
import { spotsOf } from './walk';

export interface Wiki {
  pages: LoreDocument[];
  /** Everything that a link may name, as it is written. */
  names: string[];
  /** The entries that a link's target could mean, best first, at most one for each document. */
  find: (target: string, from?: LoreDocument) => Spot[];
  /** Where a link in a document leads. One in embedded text starts from the note that it was written in. */
  resolve: (link: { target: string; from?: string }, document?: LoreDocument) => Destination;
  /** The entries of other headings that link to this one outside a spoiler. */
  mentionsOf: (entry: Entry) => Spot[];
  /** The first link from each other page to any part of this one, outside spoilers. */
  backlinksOf: (document: LoreDocument) => Mention[];
}

/** The `chapters` of a book link to each other first and then to the `pages`, which link only to pages. */
export function createWiki(
  pages: LoreDocument[],
  chapters: LoreDocument[] = [],
  around: { pages?: Vault; chapters?: Vault } = {},
): Wiki {
  return wikisOf(pages, around.pages)(chapters, around.chapters);
}

export type Wikis = (chapters: LoreDocument[], around?: Vault) => Wiki;

/** For many wikis that have the same pages, which are then indexed once. */
export function wikisOf(pages: LoreDocument[], vault?: Vault): Wikis {
  const index = indexNotes(pages, vault);
  let found: Mentions | undefined;
  const mentions = (): Mentions => (found ??= findMentions(pages, createResolver(index, indexNotes([]))));
  return (chapters, around) => {
    const guests = chapters.filter((chapter) => !index.outlines.has(chapter));
    return assemble(pages, guests, createResolver(index, indexNotes(guests, around)), mentions);
  };
}

function assemble(
  pages: LoreDocument[],
  guests: LoreDocument[],
  resolve: Resolver,
  mentions: () => Mentions,
): Wiki {
  const documents = [...pages, ...guests];
  const byPath = new Map(documents.map((document) => [document.path, document]));
  let names: string[] | undefined;

  return {
    pages,
    get names() {
      return (names ??= [...new Set(documents.flatMap(spotsOf).flatMap(namesOf))]);
    },
    find(target, from) {
      const destination = resolve(target, from);
      return destination.kind === 'entry' ? [destination.spot, ...destination.rivals] : [];
    },
    resolve: ({ target, from }, document) => resolve(target, from ? byPath.get(from) : document),
    mentionsOf: (entry) => [
      ...new Set(
        mentions()
          .byEntry.get(entry)
          ?.map(({ source }) => source),
      ),
    ],
    backlinksOf: (document) =>
      (mentions().byDocument.get(document) ?? []).filter(
        ({ source }, index, all) => source.document !== all[index - 1]?.source.document,
      ),
  };
}
