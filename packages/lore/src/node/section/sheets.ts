import { posix } from 'node:path';
import type { SiteBuilder } from '@site/primitives/node';
import type { Reference } from '../../core/views';
import type { Volume } from '../book/volumes';
import type { FoundBook } from './findBooks';
import { nameKey } from './finished';

export interface Sheets {
  /** Notes where a PDF is read. */
  add: (found: FoundBook, reference: Reference) => void;
  /** The result gives a book's sheet, once every PDF has been added. */
  of: (found: FoundBook, book: Pick<Volume, 'title' | 'sheet'>) => () => Reference | undefined;
}

const nameOf = ({ path }: { path: string }): string => nameKey(posix.basename(path).replace(/\.pdf$/i, ''));

/** It is typeset from a `sheet.yaml`, or is the owner's PDF and is named as a character's sheet is. */
export function isSheet(found: FoundBook): boolean {
  if (found.plan) return found.plan.name.toLowerCase() === 'sheet';
  return /(?<!cheat|reference|rules)sheet(v?\d+|fillable)*$/.test(nameOf(found));
}

/** Pairs books with their sheets: by the book's own word, else by name or title, else as the only two. */
export function pairSheets(site: SiteBuilder, all: FoundBook[]): Sheets {
  const added = new Map<FoundBook, Reference>();
  const books = all.filter((found) => !isSheet(found));

  /** Of the books whose names it starts with, a sheet belongs to the one with the longest. */
  const ownerOf = (sheet: FoundBook): FoundBook | undefined =>
    books
      .filter((book) => nameOf(sheet).startsWith(nameOf(book)) || sheet.path.startsWith(`${book.path}/`))
      .sort((a, b) => b.path.length - a.path.length)[0];

  function find(
    book: FoundBook,
    { title, sheet: named }: Parameters<Sheets['of']>[1],
  ): Reference | undefined {
    if (named) return [...added].find(([found]) => found !== book && nameOf(found) === nameOf(named))?.[1];
    if (isSheet(book)) return undefined;
    return [...added].find(([found, sheet]) => {
      if (!isSheet(found)) return false;
      const owner = ownerOf(found);
      return owner ? owner === book : books.length === 1 || sheet.title.startsWith(`${title} `);
    })?.[1];
  }

  return {
    add: (found, reference) => added.set(found, reference),
    of(found, book) {
      const { title, sheet: named } = book;
      site.afterwards(() => {
        if (!named || find(found, book)) return;
        const message = `No sheet is named "${named.path}", so there is no link to it. Give the name of its folder or PDF.`;
        site.report(named.file, [{ line: named.line, message, severity: 'warning' }]);
      });
      return () => {
        const sheet = find(found, book);
        // Beside its book, "Character Sheet" is enough.
        return sheet?.title.startsWith(`${title} `)
          ? { ...sheet, title: sheet.title.slice(title.length + 1) }
          : sheet;
      };
    },
  };
}
