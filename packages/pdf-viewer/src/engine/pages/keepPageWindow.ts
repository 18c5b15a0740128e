import { includesPage, neighboursOf, pagesIn, windowAround } from '../../core/pageRuns';
import { visibleRun } from './geometry';
import type { PageView, Viewer } from './types';

/** Keeps three pages drawn on each side of the visible ones, and no others. pdf.js draws one and keeps ten. */
export function keepPageWindow(viewer: Viewer): void {
  const queue = viewer.renderingQueue as NonNullable<Viewer['renderingQueue']>;
  const mostUrgent = queue.getHighestPriority.bind(queue);

  queue.getHighestPriority = (shown, views, isHeadingDown, ...rest): unknown => {
    const urgent: unknown = mostUrgent(shown, views, isHeadingDown, ...rest);
    const visible = urgent ? undefined : visibleRun(viewer);
    if (!visible) return urgent;
    return neighboursOf(visible, viewer.pagesCount, isHeadingDown)
      .map((page) => views[page - 1])
      .find((view) => !queue.isViewFinished(view));
  };

  function dropDistantPages(): void {
    const visible = visibleRun(viewer);
    if (!visible) return;
    const kept = windowAround(visible, viewer.pagesCount);
    for (const view of viewer.getCachedPageViews() as Set<PageView>) {
      if (!includesPage(kept, view.id) && view.div.hasChildNodes()) view.destroy();
    }
  }

  viewer.eventBus.on('updateviewarea', dropDistantPages);
  viewer.eventBus.on('pagerendered', () =>
    queueMicrotask(() => {
      // A page that was slow to arrive can be drawn after the reader has moved on.
      dropDistantPages();
      // pdf.js would leave the other half of a spread blank until this page had its text and links.
      const visible = visibleRun(viewer);
      const isWaiting = (page: number): boolean => !queue.isViewFinished(viewer.getPageView(page - 1));
      if (visible && pagesIn(visible).some(isWaiting)) viewer.forceRendering(undefined);
    }),
  );
}
