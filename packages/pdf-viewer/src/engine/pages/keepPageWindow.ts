import { includesPage, neighboursOf, pagesIn, windowAround, type PageRun } from '../../core/pageRuns';
import { measurePages, pageView, visibleRun } from './geometry';
import { FINISHED, type PageView, type Viewer } from './types';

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

  /** Not at once, because pdf.js asks in the midst of a zoom, before the scroll position is put right. */
  function drawSoon(): void {
    if (!isScheduled) queueMicrotask(draw);
    isScheduled = true;
  }

  function nextNeighbour(isHeadingDown: boolean): PageView | undefined {
    const visible = visibleRun(viewer);
    const pages = visible ? neighboursOf(visible, viewer.pagesCount, isHeadingDown) : [];
    return pages.map((page) => pageView(viewer, page)).find((view) => view.renderingState !== FINISHED);
  }

  /** pdf.js would do this itself, but logs errors if the document closes meanwhile. */
  async function fetchThenDraw(view: PageView): Promise<void> {
    await measurePages(viewer, { first: view.id, last: view.id });
    // A damaged page stays blank, and must not hold up the others.
    if (!view.pdfPage) view.renderingState = FINISHED;
    drawSoon();
  }

  queue.renderHighestPriority = drawSoon;
  queue.isHighestPriority = (view) => drawnTogether.has(view) || stock.isHighestPriority(view);
  queue.getHighestPriority = (shown, views, isHeadingDown, ...rest): PageView | undefined => {
    const urgent = stock.getHighestPriority(shown, views, isHeadingDown, ...rest) as PageView | null;
    const view = urgent ?? nextNeighbour(isHeadingDown);
    if (!view || view.pdfPage) return view;
    void fetchThenDraw(view);
    return undefined;
  };
}
