/** How many pages are kept drawn on each side of the visible ones. */
const PAGES_EACH_SIDE = 3;

export interface PageRun {
  first: number;
  last: number;
}

export function pagesIn({ first, last }: PageRun): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function includesPage({ first, last }: PageRun, page: number): boolean {
  return page >= first && page <= last;
}

/** The pages beside `page`, itself included. Spreads leave the cover alone, then pair 2–3, 4–5 and so on. */
export function rowOf(page: number, pageCount: number, inSpreads: boolean): PageRun {
  if (!inSpreads) return { first: page, last: page };
  const left = page - (page % 2);
  return { first: Math.max(left, 1), last: Math.min(left + 1, pageCount) };
}

/** The pages to keep drawn. */
export function windowAround({ first, last }: PageRun, pageCount: number): PageRun {
  return { first: Math.max(first - PAGES_EACH_SIDE, 1), last: Math.min(last + PAGES_EACH_SIDE, pageCount) };
}

/** The hidden pages of the window in the order to draw them: those the reader is heading for come first. */
export function neighboursOf(visible: PageRun, pageCount: number, isHeadingDown: boolean): number[] {
  const pages = pagesIn(windowAround(visible, pageCount));
  const before = pages.filter((page) => page < visible.first).reverse();
  const after = pages.filter((page) => page > visible.last);
  return isHeadingDown ? [...after, ...before] : [...before, ...after];
}
