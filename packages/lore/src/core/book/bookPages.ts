import type { BookPage } from '../views';

/** "World book, page 16". */
export function nameOfPage({ book = 'World book', page }: BookPage): string {
  return page ? `${book}, page ${page}` : book;
}

/** An entry's page in each book that holds it. */
export function allPagesOf(known: BookPage | undefined): BookPage[] {
  return known ? [{ ...known, others: undefined }, ...(known.others ?? [])] : [];
}

/** Adds a page to those that are `known`. The world book's, which has no name, comes first. */
export function withPage(known: BookPage | undefined, page: BookPage): BookPage {
  const [first = page, ...others] = page.book ? [...allPagesOf(known), page] : [page, ...allPagesOf(known)];
  return others.length > 0 ? { ...first, others } : first;
}
