// What the components draw: the tree, with its links and pictures looked up.
import type { PictureSource } from '@site/primitives/core';
import type { Entry, Inline } from './tree';

/** A way to an entry. */
export interface Reference {
  title: string;
  /** The title of its page, unless it is the page. */
  context?: string;
  href: string;
}

/** A way to several notes. */
export interface Counted extends Reference {
  count: number;
}

export interface Preview extends Reference {
  summary: string;
  emblem?: PictureSource;
}

export interface Lookups {
  /** By the target of a wiki link. */
  previews: Record<string, Preview>;
  /** Whole addresses, by a link's path from the site's root. */
  hrefs: Record<string, string>;
  /** By a picture's path. */
  pictures: Record<string, PictureSource>;
}

/** A place in a PDF. */
export interface BookPage {
  /** Missing while the book has not been typeset. */
  page?: number;
  href: string;
  /** What the link calls the book. @default 'World book' */
  book?: string;
  /** The same text in further books. */
  others?: BookPage[];
}

export interface ArticleEntry extends Entry {
  mentions: Reference[];
  mapHref?: string;
  bookPage?: BookPage;
}

/** A page that links to this one. */
export interface Backlink extends Reference {
  /** The sentence that links: the words before the link, its own, and those after it. */
  sentence: [string, string, string];
}

export interface Article {
  description?: string;
  tags?: Reference[];
  backlinks?: Backlink[];
  /** The first holds the title. */
  entries: [ArticleEntry, ...ArticleEntry[]];
  lookups: Lookups;
}

export interface TimelineEvent {
  year: number;
  text: Inline[];
  /** Where the event is told. */
  source: Reference;
}

export interface TimelineData {
  /** In time order, as are their events. */
  eras: { code: string; name: string; events: TimelineEvent[] }[];
  lookups: Lookups;
}

/** The items of a folder that are nearest to the page. Only folders that hold the page are opened. */
export interface Branches {
  items: (Reference & { count?: number; isCurrent?: boolean; inside?: Branches })[];
  /** The whole folder, if some items are left out. */
  all?: Counted;
}

/** Where a page is in a book. */
export interface BookPlace {
  /** Its contents page. */
  book: Reference;
  previous?: Reference;
  next?: Reference;
  /** The list of its chapter's entries that have facts. */
  lookUp?: Pick<Counted, 'href' | 'count'>;
  /** The sheet that goes with the book. */
  sheet?: Reference;
}

/** A line of a book's contents. */
export interface BookChapter {
  title: string;
  /** A folder of notes may have no page of its own. */
  href?: string;
  /** The map and the index have none. */
  number?: number;
  description?: string;
  sections: Reference[];
  bookPage?: BookPage;
}

/** An entry as it is listed by its facts. */
export interface FactEntry extends Reference {
  /** The title of its chapter. */
  chapter: string;
  facts: [label: string, value: string][];
}

/** A world's map, timeline or book. */
export interface Feature extends Reference {
  summary?: string;
  picture?: PictureSource;
  /** The same thing in another form. */
  alternative?: Reference;
}

/** Where a page is in its world. */
export interface Whereabouts {
  /** From the front page down to the page's folder. */
  trail: Reference[];
  tree?: Branches;
  /** Each book that holds the page. */
  books?: BookPlace[];
}

/** What a page leads on to. */
export interface Listing {
  features?: Feature[];
  /** Each with the titles of its first few items. */
  folders?: (Counted & { sample: Reference[] })[];
  /** Only a short list has summaries. */
  notes?: (Reference & { summary?: string })[];
  /** @default 'Notes' */
  notesTitle?: string;
  tags?: Counted[];
  backlinks?: Backlink[];
  /** Where the rest are, when there are too many for the page. */
  allTags?: Counted;
  allBacklinks?: Counted;
}
