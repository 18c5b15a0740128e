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

export interface BookPage {
  page: number;
  href: string;
}

export interface ArticleEntry extends Entry {
  mentions: Reference[];
  mapHref?: string;
  bookPage?: BookPage;
}

export interface Article {
  description?: string;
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
