import type { SearchRecord } from '@site/primitives/core';
import { pageName } from './pageLabels';

export interface PageText {
  /** The number printed on the page, such as `iv`. */
  label: string;
  text: string;
  /** From the PDF's outline: the sections that start on the page, or else the one that runs on to it. */
  heading?: string;
}

/** A record for each page that has text, linking to that page in the reader at `href`. */
export function bookSearchRecords(book: { title: string; href: string }, pages: PageText[]): SearchRecord[] {
  return pages
    .map(({ label, text, heading }, index) => ({
      group: 'Books',
      title: heading ?? book.title,
      isPassage: true,
      context: heading ? `${book.title} · ${pageName(label)}` : pageName(label),
      text,
      href: `${book.href}#page=${index + 1}`,
      matchParameter: 'search',
    }))
    .filter(({ text }) => text !== '');
}
