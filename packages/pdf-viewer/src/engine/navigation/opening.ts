import type { PDFPageProxy } from 'pdfjs-dist';
import type { LinkRequest } from '../../core/fragment';
import { pagesIn, rowOf, windowAround } from '../../core/pageRuns';
import type { Zoom } from '../../core/zoom';
import type { PdfjsCore } from '../loading/loadPdfjs';
import type { Book, BookOptions } from '../openBook';
import { canSpread } from '../pages/fitting';
import type { Target } from '../pages/offsetTo';
import { primePages } from '../pages/primePages';
import { findBookmark } from './bookmarks';
import { targetOf } from './followRequest';

/** Where a book opens, and how. */
export interface Opening {
  target: Target;
  zoom: Zoom;
  inSpreads: boolean;
  /** The pages on show there, but for any that are damaged. */
  row: PDFPageProxy[];
}

/** Chooses what the link asks for, else where the book was left, else the start, and sets to work on it. */
export async function prepareOpening(
  core: PdfjsCore,
  { pdf, key }: Pick<Book, 'pdf' | 'key'>,
  request: LinkRequest,
  options: BookOptions,
): Promise<Opening> {
  const linked = await targetOf({ pdf }, request);
  const bookmark = options.remember && !linked && !request.search ? findBookmark(key) : undefined;
  const zoom = request.zoom ?? bookmark?.zoom ?? options.zoom;
  const target = linked ?? { page: bookmark?.page ?? 1, corner: zoom === 'page-fit' ? undefined : bookmark };
  const inSpreads = options.spreads && canSpread(options.container, pdf.numPages);

  const run = rowOf(Math.min(target.page, pdf.numPages), pdf.numPages, inSpreads);
  // Their sizes are wanted before the first drawing. Asked for later, they would queue behind its work.
  void Promise.allSettled(pagesIn(windowAround(run, pdf.numPages)).map((page) => pdf.getPage(page)));
  return { target, zoom, inSpreads, row: await primePages(core, pdf, run) };
}
