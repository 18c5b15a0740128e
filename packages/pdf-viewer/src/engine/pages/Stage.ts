import { includesPage, windowAround } from '../../core/pageRuns';
import { clampScale, stepScale, type Zoom } from '../../core/zoom';
import { Observable } from '../Observable';
import { boxOf, centreOf, measurePages, pageAt, pageInView, placeAt, pointOf } from './geometry';
import type { Layout, LayoutState } from './Layout';
import { offsetTo, type Target } from './offsetTo';
import { Scroller } from './Scroller';
import type { Place, Point, Viewer } from './types';
import { watchSize } from './watchSize';

/** Scanned pages differ a little in size, which the margin absorbs. */
const REFIT_TOLERANCE = 0.03;

/** Which page is on show, and every movement and zoom that has to keep the reader's place. */
export class Stage extends Observable<{ page: number }> {
  readonly #viewer: Viewer;
  readonly #layout: Layout;
  readonly #signal: AbortSignal;
  readonly scroller: Scroller;
  /** Where a move is going, while it waits for its pages to be measured. */
  #pending: Place | undefined;
  #isResizing = false;

  constructor(viewer: Viewer, layout: Layout, signal: AbortSignal) {
    super({ page: 1 });
    this.#viewer = viewer;
    this.#layout = layout;
    this.#signal = signal;
    this.scroller = new Scroller(viewer, signal, {
      onScroll: () => this.#followScroll(),
      onRest: () => this.#refitIfPagesDiffer(),
    });
    watchSize(viewer.container, signal, {
      onStart: () => (this.#isResizing = true),
      onEnd: () => {
        this.rearrange({});
        this.#isResizing = false;
      },
    });
  }

  /** The place in the top left corner, which `show` can put back. */
  get place(): Place {
    return this.#pending ?? placeAt(this.#viewer, this.get().page, { x: 0, y: this.scroller.remaining });
  }

  /** Resolves to false if another move overtook this one. */
  async show(target: Target, { glide = true } = {}): Promise<boolean> {
    const viewer = this.#viewer;
    const page = Math.min(Math.max(target.page, 1), viewer.pagesCount);
    const move = (this.#pending = { x: 0, y: 0, ...target.corner, page });
    this.update({ page });
    await measurePages(viewer, windowAround(this.#layout.rowOf(page), viewer.pagesCount));
    if (this.#signal.aborted || move !== this.#pending) return false;
    this.#pending = undefined;

    const { scale } = this.#layout.get();
    this.update({ page });
    this.#layout.apply(page);
    const { x, y } = offsetTo(viewer, this.#layout, { ...target, page });
    this.scroller.moveBy(x, y, { glide: glide && scale === this.#layout.get().scale });
    return true;
  }

  turn(direction: 1 | -1): void {
    const { first, last } = this.#layout.rowOf(this.get().page);
    const page = direction > 0 ? last + 1 : first - 1;
    if (page >= 1 && page <= this.#viewer.pagesCount)
      void this.show({ page: this.#layout.rowOf(page).first });
  }

  /** Changes the layout, staying on the same page. */
  rearrange(changes: Partial<LayoutState>): void {
    if (this.#signal.aborted) return;
    const { place } = this;
    const wasInSpreads = this.#layout.inSpreads;
    this.#layout.update(changes);
    this.#layout.apply(place.page);
    const keepsCorner =
      this.#layout.get().zoom !== 'page-fit' &&
      !('rotation' in changes) &&
      wasInSpreads === this.#layout.inSpreads;
    const { x, y } = offsetTo(this.#viewer, this.#layout, {
      page: place.page,
      corner: keepsCorner ? place : undefined,
    });
    this.scroller.moveBy(x, y);
  }

  rotate(degrees: 90 | -90): void {
    this.rearrange({ rotation: (this.#layout.get().rotation + degrees + 360) % 360 });
  }

  setZoom(zoom: Zoom): void {
    if (typeof zoom === 'number') this.#zoomAbout(centreOf(this.#viewer), clampScale(zoom));
    else this.rearrange({ zoom });
  }

  stepZoom(direction: 1 | -1): void {
    this.setZoom(stepScale(this.#layout.get().scale, direction));
  }

  /** One movement of a pinch or a wheel, which keeps whatever is at `point` there. */
  zoomBy(factor: number, point: Point): void {
    const { zoom, scale } = this.#layout.get();
    // pdf.js rounds the scale, so small movements add up in the setting instead.
    this.#zoomAbout(point, clampScale((typeof zoom === 'number' ? zoom : scale) * factor), {
      isGesture: true,
    });
  }

  #zoomAbout(point: Point, zoom: Zoom, options?: { isGesture: boolean }): void {
    const viewer = this.#viewer;
    const { page } = this.get();
    if (this.scroller.remaining !== 0) this.scroller.moveBy(0, this.scroller.remaining);
    const place = placeAt(viewer, pageAt(viewer, point), point);
    this.#layout.update({ zoom });
    this.#layout.apply(page, options);
    const moved = pointOf(viewer, place);
    this.scroller.moveBy(moved.x - point.x, moved.y - point.y);
    const { top, bottom } = boxOf(viewer, page);
    if (bottom < 0 || top > viewer.container.clientHeight) this.update({ page: place.page });
  }

  #followScroll(): void {
    if (this.#isResizing) return;
    const page = pageInView(this.#viewer);
    const row = this.#layout.rowOf(page);
    if (!includesPage(row, this.get().page)) this.update({ page: row.first });
  }

  #refitIfPagesDiffer(): void {
    const { zoom, scale } = this.#layout.get();
    const difference = Math.abs(this.#layout.scaleFor(this.get().page) / scale - 1);
    if (typeof zoom === 'number' || difference < REFIT_TOLERANCE) return;
    if (zoom === 'page-fit') this.rearrange({});
    else this.#zoomAbout(centreOf(this.#viewer), zoom);
  }
}
