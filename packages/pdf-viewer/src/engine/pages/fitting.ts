import { pagesIn, type PageRun } from '../../core/pageRuns';
import { fitScale, type FitRule } from '../../core/zoom';
import { pageView } from './geometry';
import type { Viewer } from './types';

/** The space left around fitted pages, both sides together. A phone can spare less. */
const FIT_MARGIN = 45;
const PHONE_FIT_MARGIN = 16;

/** The space between pages, in pixels at every zoom. */
export const ROW_GAP = 24;
export const SPREAD_GAP = 2;

/** pdf.js's `SpreadMode`, which is not at hand without importing pdf.js. */
export const SPREAD_MODE = { none: 0, coverAlone: 2 };

/** Whether the scrolling area is the size of a phone's, held either way up. */
function isPhoneSized({ container }: Viewer): boolean {
  return container.offsetWidth < 560 || container.offsetHeight < 360;
}

export function canSpread(viewer: Viewer): boolean {
  return viewer.pdfDocument?.numPages !== 1 && !isPhoneSized(viewer);
}

export function marginOf(viewer: Viewer): number {
  return isPhoneSized(viewer) ? PHONE_FIT_MARGIN : FIT_MARGIN;
}

/** The scale that fits a row. pdf.js's own page-fit measures one page of a spread and has no limits. */
export function scaleToFit(viewer: Viewer, rule: FitRule, row: PageRun, inSpreads: boolean): number {
  const pages = pagesIn(row).map((page) => {
    const { width, height, scale } = pageView(viewer, page);
    return { width: width / scale, height: height / scale };
  });
  // A page that stands alone, as the cover does, keeps the size that it would have in a pair.
  const fitted = inSpreads && pages.length === 1 ? [...pages, ...pages] : pages;
  const { clientWidth, clientHeight } = viewer.container;
  const margin = marginOf(viewer);
  return fitScale(rule, fitted, {
    width: clientWidth - margin - (inSpreads ? SPREAD_GAP : 0),
    height: clientHeight - margin,
  });
}
