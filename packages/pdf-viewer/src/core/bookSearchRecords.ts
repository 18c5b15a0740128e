import type { SearchRecord } from '@site/primitives/core';
import { pageName } from './pageLabels';

export interface PageText {
  /** The number printed on the page, such as `iv`. */
  label: string;
  text: string;
}

/** A record for each page that has text, linking to that page in the reader at `href`. */
export function bookSearchRecords(book: { title: string; href: string }, pages: PageText[]): SearchRecord[] {
  return pages
    .map(({ label, text }, index) => ({
      group: 'Books',
      title: pageName(label),
      context: book.title,
      text,
      href: `${book.href}#page=${index + 1}`,
      matchParameter: 'search',
    }))
    .filter(({ text }) => text !== '');
}
