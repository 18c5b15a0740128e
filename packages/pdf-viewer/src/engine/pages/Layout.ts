import { pagesIn, rowOf, type PageRun } from '../../core/pageRuns';
import type { Zoom } from '../../core/zoom';
import { Observable } from '../Observable';
import { applyMargin, canSpread, isWindowLow, scaleOfRow, SPREAD_MODE } from './fitting';
import { pageView } from './geometry';
import { leaveStandIns } from './standIns';
import type { Viewer } from './types';

/** While a gesture lasts, pages are stretched; they are redrawn this long after its last movement. */
const GESTURE_REDRAW_DELAY = 250;

export interface LayoutState {
  zoom: Zoom;
  scale: number;
  rotation: number;
  wantsSpreads: boolean;
  /** False where there is no room for two pages, or no second page. */
  canSpread: boolean;
}

/** How the pages are arranged. It never scrolls: `Stage` keeps the reader's place around each change. */
export class Layout extends Observable<LayoutState> {
  readonly #viewer: Viewer;
  #pixelRatio = devicePixelRatio;
  #isLow = false;
  #isWidened = false;

  constructor(viewer: Viewer, settings: Pick<LayoutState, 'zoom' | 'wantsSpreads'>) {
    super({ ...settings, scale: 1, rotation: 0, canSpread: true });
    this.#viewer = viewer;
    this.#suitWindow();
  }

  /** The zoom that was asked for, before a low window had its say. */
  get chosenZoom(): Zoom {
    return this.#isWidened ? 'page-fit' : this.get().zoom;
  }

  get inSpreads(): boolean {
    return this.get().wantsSpreads && this.get().canSpread;
  }

  rowOf(page: number): PageRun {
    return rowOf(page, this.#viewer.pagesCount, this.inSpreads);
  }

  /** The scale that the zoom setting gives for a page's row. */
  scaleFor(page: number): number {
    const row = pagesIn(this.rowOf(page)).map((number) => {
      const { width, height, scale } = pageView(this.#viewer, number);
      return { width: width / scale, height: height / scale };
    });
    return scaleOfRow(this.#viewer.container, this.get().zoom, row, this.inSpreads);
  }

  /** Brings the pages into line with the settings and the room, fitting the row that holds `page`. */
  apply(page: number, { isGesture = false } = {}): void {
    const viewer = this.#viewer;
    if (viewer.container.clientHeight === 0) return;
    this.update({ canSpread: canSpread(viewer.container, viewer.pagesCount) });
    this.#suitWindow();
    applyMargin(viewer.container);
    viewer.spreadMode = this.inSpreads ? SPREAD_MODE.coverAlone : SPREAD_MODE.none;
    viewer.pagesRotation = this.get().rotation;

    const scale = this.scaleFor(page);
    const isNewScale = viewer.currentScaleValue === null || Math.abs(scale - viewer.currentScale) > 1e-6;
    if (isNewScale) leaveStandIns(viewer);
    if (isNewScale && isGesture) {
      viewer.updateScale({ scaleFactor: scale / viewer.currentScale, drawingDelay: GESTURE_REDRAW_DELAY });
    } else if (isNewScale) {
      viewer.currentScale = scale;
    } else if (this.#pixelRatio !== devicePixelRatio) {
      viewer.refresh();
    }
    this.#pixelRatio = devicePixelRatio;
    this.update({ scale: viewer.currentScale });
  }

  /** Page fit gives way to page width as the window turns low, until it turns back or another zoom is chosen. */
  #suitWindow(): void {
    this.#isWidened &&= this.get().zoom === 'page-width';
    if (this.#isLow === isWindowLow()) return;
    this.#isLow = !this.#isLow;
    const zoom = this.chosenZoom;
    this.#isWidened = this.#isLow && zoom === 'page-fit';
    this.update({ zoom: this.#isWidened ? 'page-width' : zoom });
  }
}
