import { pagesIn, type PageRun } from '../../core/pageRuns';
import type { PageView, Place, Point, Viewer } from './types';

export function pageView(viewer: Viewer, page: number): PageView {
  return viewer.getPageView(page - 1) as PageView;
}

/** The first and last of the pages that are in sight. */
export function visibleRun(viewer: Viewer): PageRun | undefined {
  const frame = viewer.container.getBoundingClientRect();
  const rows = viewer.viewer?.children ?? [];
  const edgeOf = (row: number, edge: 'top' | 'bottom'): number =>
    rows[row]?.getBoundingClientRect()[edge] ?? Infinity;

  // By halves, because this runs on every scroll, and a book may have thousands of pages.
  let row = 0;
  for (let end = rows.length; row < end;) {
    const middle = (row + end) >> 1;
    if (edgeOf(middle, 'bottom') > frame.top) end = middle;
    else row = middle + 1;
  }
  const pages: number[] = [];
  for (; edgeOf(row, 'top') < frame.bottom; row++) {
    const element = rows[row] as Element;
    for (const page of element.matches('.page') ? [element] : element.children) {
      const { left, right, top, bottom } = page.getBoundingClientRect();
      const isInSight = left < frame.right && right > frame.left && top < frame.bottom && bottom > frame.top;
      if (isInSight) pages.push(Number(page.getAttribute('data-page-number')));
    }
  }
  return pages.length > 0 ? { first: Math.min(...pages), last: Math.max(...pages) } : undefined;
}

/** Gives pages their true size. Until a page is fetched, pdf.js takes it to be the size of the first. */
export async function measurePages(viewer: Viewer, run: PageRun): Promise<void> {
  await Promise.allSettled(
    pagesIn(run).map(async (page) => {
      const view = pageView(viewer, page);
      const pdfPage = view.pdfPage ?? (await viewer.pdfDocument?.getPage(page));
      if (!view.pdfPage) view.setPdfPage(pdfPage);
    }),
  );
}

/** A page's box, measured from the top left corner of the scrolling area. */
export function boxOf(viewer: Viewer, page: number): DOMRect {
  const frame = viewer.container.getBoundingClientRect();
  const { x, y, width, height } = pageView(viewer, page).div.getBoundingClientRect();
  return new DOMRect(x - frame.x, y - frame.y, width, height);
}

export function centreOf({ container }: Viewer): Point {
  return { x: container.clientWidth / 2, y: container.clientHeight / 2 };
}

/** The visible page that is under a point, or nearest to it. */
export function pageAt(viewer: Viewer, { x, y }: Point): number {
  const distanceTo = (page: number): number => {
    const { left, right, top, bottom } = boxOf(viewer, page);
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const pages = pagesIn(visibleRun(viewer) ?? { first: 1, last: 1 });
  return pages.reduce((nearest, page) => (distanceTo(page) < distanceTo(nearest) ? page : nearest));
}

/** The page being read: the one across the middle, or the first or last at either end of the document. */
export function pageInView(viewer: Viewer): number {
  const { scrollTop, scrollHeight, clientHeight } = viewer.container;
  if (scrollTop < 1) return 1;
  return scrollTop + clientHeight > scrollHeight - 1 ? viewer.pagesCount : pageAt(viewer, centreOf(viewer));
}

export function placeAt(viewer: Viewer, page: number, point: Point): Place {
  const { x, y, width, height } = boxOf(viewer, page);
  return { page, x: (point.x - x) / (width || 1), y: (point.y - y) / (height || 1) };
}

/** Where a place is now. */
export function pointOf(viewer: Viewer, place: Place): Point {
  const { x, y, width, height } = boxOf(viewer, place.page);
  return { x: x + place.x * width, y: y + place.y * height };
}

/** The box around pages that stand side by side. */
export function boxOfRow(viewer: Viewer, { first, last }: PageRun): DOMRect {
  const [left, right] = [boxOf(viewer, first), boxOf(viewer, last)];
  const top = Math.min(left.top, right.top);
  return new DOMRect(left.x, top, right.right - left.x, Math.max(left.bottom, right.bottom) - top);
}
