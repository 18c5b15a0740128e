import type { PageViewport } from 'pdfjs-dist';
import { marginOf } from './fitting';
import { boxOf, boxOfRow, pageView, pointOf } from './geometry';
import type { Layout } from './Layout';
import type { Place, Point, Viewer } from './types';

/** Where to go: a page, a spot on it to bring into view, or a place to put back in the corner. */
export interface Target {
  page: number;
  /** In the PDF's own coordinates. Null stands for the page's left or top edge. */
  spot?: { x: number | null; y: number | null };
  corner?: Place;
}

/** A spot's distance from its page's top left corner, in a viewport's pixels. */
export function spotOffset(viewport: PageViewport, spot: Target['spot']): Point {
  const [left = 0, , , top = 0] = viewport.viewBox;
  if (!spot || (spot.x === null && spot.y === null)) return { x: 0, y: 0 };
  const [x, y] = viewport.convertToViewportPoint(spot.x ?? left, spot.y ?? top) as [number, number];
  return { x: Math.min(Math.max(x, 0), viewport.width), y: Math.min(Math.max(y, 0), viewport.height) };
}

/** How far to scroll to reach a target. Along an axis where its row fits, the whole row is shown. */
export function offsetTo(viewer: Viewer, layout: Layout, { page, spot, corner }: Target): Point {
  if (corner) return pointOf(viewer, { ...corner, page });
  const { clientWidth, clientHeight } = viewer.container;
  const inset = marginOf(viewer.container) / 2;
  const row = boxOfRow(viewer, layout.rowOf(page));
  const box = boxOf(viewer, page);
  const within = spotOffset(pageView(viewer, page).viewport, spot);
  return {
    x: row.width <= clientWidth ? row.x - (clientWidth - row.width) / 2 : box.x + within.x - inset,
    y: (row.height <= clientHeight - inset ? row.y : box.y + within.y) - inset,
  };
}
