import { clampScale, fitScale, type Size, type Zoom } from '../../core/zoom';

/** The space left around fitted pages, both sides together. A phone can spare less. */
const FIT_MARGIN = 45;
const PHONE_FIT_MARGIN = 16;

/** The space between pages, in pixels at every zoom. */
export const ROW_GAP = 24;
export const SPREAD_GAP = 2;

/** pdf.js's `SpreadMode`, which is not at hand without importing pdf.js. */
export const SPREAD_MODE = { none: 0, coverAlone: 2 };

/** Whether the scrolling area is the size of a phone's, held either way up. */
function isPhoneSized(container: HTMLElement): boolean {
  return container.offsetWidth < 560 || container.offsetHeight < 360;
}

/** Whether the window is as low as a phone's on its side, where a whole page is too small to read. */
export function isWindowLow(): boolean {
  return matchMedia('(orientation: landscape) and (height < 440px)').matches;
}

export function canSpread(container: HTMLElement, pageCount: number): boolean {
  return pageCount > 1 && !isPhoneSized(container);
}

export function marginOf(container: HTMLElement): number {
  return isPhoneSized(container) ? PHONE_FIT_MARGIN : FIT_MARGIN;
}

/**
 * The scale that a zoom gives for a row of pages, measured at actual size. pdf.js's own page-fit measures
 * one page of a spread and has no limits.
 */
export function scaleOfRow(container: HTMLElement, zoom: Zoom, row: Size[], inSpreads: boolean): number {
  if (typeof zoom === 'number') return clampScale(zoom);
  // A page that stands alone, as the cover does, keeps the size that it would have in a pair.
  const fitted = inSpreads && row.length === 1 ? [...row, ...row] : row;
  const margin = marginOf(container);
  return fitScale(zoom, fitted, {
    width: container.clientWidth - margin - (inSpreads ? SPREAD_GAP : 0),
    height: container.clientHeight - margin,
  });
}

export function applyMargin(container: HTMLElement): void {
  container.style.setProperty('--page-inset', `${marginOf(container) / 2}px`);
}
