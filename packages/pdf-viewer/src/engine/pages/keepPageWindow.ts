import { includesPage, neighboursOf, pagesIn, windowAround, type PageRun } from '../../core/pageRuns';
import { pageView, visibleRun } from './geometry';
import type { PageView, Viewer } from './types';

/** More pages than this are drawn one after another, so that some of them show early. */
const MAX_DRAWN_TOGETHER = 4;

/**
 * Draws the visible pages together, then three on each side, and keeps no others. Left alone, pdf.js
 * draws the halves of a spread in turn, looks one page ahead and keeps ten.
 */
export function keepPageWindow(viewer: Viewer): void {
  const queue = viewer.renderingQueue as NonNullable<Viewer['renderingQueue']>;
  const stock = {
    getHighestPriority: queue.getHighestPriority.bind(queue),
    isHighestPriority: queue.isHighestPriority.bind(queue),
  };
  let drawnTogether = new Set<unknown>();
  let isScheduled = false;

  function dropDistantPages(visible: PageRun): void {
    const kept = windowAround(visible, viewer.pagesCount);
    for (const view of viewer.getCachedPageViews() as Set<PageView>) {
      if (!includesPage(kept, view.id) && view.div.hasChildNodes()) view.destroy();
    }
  }

  function drawTogether(visible: PageRun): void {
    const pages = pagesIn(visible);
    const views = pages.length > MAX_DRAWN_TOGETHER ? [] : pages.map((page) => pageView(viewer, page));
    drawnTogether = new Set(views.filter((view) => view.pdfPage));
    drawnTogether.forEach((view) => queue.renderView(view as Parameters<typeof queue.renderView>[0]));
  }

  function draw(): void {
    isScheduled = false;
    // Until it has a scale, the viewer has not been moved to its first page.
    const visible = viewer.currentScaleValue === null ? undefined : visibleRun(viewer);
    if (!visible) return;
    dropDistantPages(visible);
    drawTogether(visible);
    viewer.forceRendering(undefined);
  }

  // Not at once, because pdf.js asks in the midst of a zoom, before the scroll position is put right.
  queue.renderHighestPriority = () => {
    if (!isScheduled) queueMicrotask(draw);
    isScheduled = true;
  };

  queue.isHighestPriority = (view) => drawnTogether.has(view) || stock.isHighestPriority(view);

  queue.getHighestPriority = (shown, views, isHeadingDown, ...rest): unknown => {
    const urgent: unknown = stock.getHighestPriority(shown, views, isHeadingDown, ...rest);
    const visible = urgent ? undefined : visibleRun(viewer);
    if (!visible) return urgent;
    return neighboursOf(visible, viewer.pagesCount, isHeadingDown)
      .map((page) => views[page - 1])
      .find((view) => !queue.isViewFinished(view));
  };
}
