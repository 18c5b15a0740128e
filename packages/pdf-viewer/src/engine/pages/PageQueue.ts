import { includesPage, neighboursOf, pagesIn, windowAround } from '../../core/pageRuns';
import { measurePages, pageView, visibleRun } from './geometry';
import type { PageView, Viewer } from './types';

/** pdf.js's `RenderingStates`, which are not at hand without importing pdf.js. */
const STATE = { initial: 0, paused: 2, finished: 3 };

/** A page, or the sharp canvas that lies over the visible part of an enlarged one. */
type Drawing = Pick<PageView, 'renderingState' | 'resume' | 'draw'>;

const isUnfinished = (drawing?: Drawing | null): boolean =>
  !!drawing && drawing.renderingState !== STATE.finished;

/**
 * The viewer's `renderingQueue`, whose methods pdf.js calls. It draws the visible pages, then three on each
 * side, and keeps no others. pdf.js's own looks one page ahead and keeps ten.
 */
export class PageQueue {
  readonly #getViewer: () => Viewer;
  #current: Drawing | undefined;
  #isScheduled = false;

  constructor(getViewer: () => Viewer) {
    this.#getViewer = getViewer;
  }

  hasViewer(): boolean {
    return true;
  }

  isHighestPriority(drawing: Drawing): boolean {
    return drawing === this.#current;
  }

  /** Not at once, because pdf.js asks in the midst of a zoom, before the scroll position is put right. */
  renderHighestPriority(): void {
    if (!this.#isScheduled) queueMicrotask(() => this.#moveWindow());
    this.#isScheduled = true;
  }

  getHighestPriority(
    visible: { views: { view: PageView }[] },
    _pages: unknown,
    isHeadingDown: boolean,
    _inSpreads: boolean,
    isMoving: boolean,
  ): Drawing | undefined {
    const viewer = this.#getViewer();
    const run = visibleRun(viewer);
    const shown = visible.views.map(({ view }) => view);
    const detail = shown.map((view): Drawing | undefined => view.detailView).find(isUnfinished);
    if (detail && !isMoving && !shown.some(isUnfinished)) return detail;

    const near = run ? [...pagesIn(run), ...neighboursOf(run, viewer.pagesCount, isHeadingDown)] : [];
    const next = [...shown, ...near.map((page) => pageView(viewer, page))].find(isUnfinished);
    if (!next || next.pdfPage) return next;
    void this.#fetchThenDraw(next);
    return undefined;
  }

  renderView(drawing: Drawing): void {
    this.#current = drawing;
    if (drawing.renderingState === STATE.paused) drawing.resume?.();
    if (drawing.renderingState !== STATE.initial) return;
    void drawing
      .draw()
      .catch((error: Error) => error.name === 'RenderingCancelledException' || console.error(error))
      .then(() => this.renderHighestPriority());
  }

  #moveWindow(): void {
    this.#isScheduled = false;
    const viewer = this.#getViewer();
    // Until it has a scale, the viewer has not been moved to its first page.
    const visible = viewer.currentScaleValue === null ? undefined : visibleRun(viewer);
    if (!visible) return;
    const kept = windowAround(visible, viewer.pagesCount);
    for (const view of viewer.getCachedPageViews() as Set<PageView>) {
      if (!includesPage(kept, view.id) && view.div.hasChildNodes()) view.destroy();
    }
    viewer.forceRendering(undefined);
  }

  /** pdf.js would do this itself, but logs errors if the document closes meanwhile. */
  async #fetchThenDraw(view: PageView): Promise<void> {
    await measurePages(this.#getViewer(), { first: view.id, last: view.id });
    // A damaged page stays blank.
    if (!view.pdfPage) view.renderingState = STATE.finished;
    this.renderHighestPriority();
  }
}
