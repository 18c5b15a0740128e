import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { pagesIn, type PageRun } from '../../core/pageRuns';
import type { PdfjsCore } from '../loading/loadPdfjs';

/** The longest that pdf.js will go on preparing a page whose drawing was cancelled, in ms. */
const GRACE = 999;

/**
 * Sets the worker fetching and decoding pages while the viewer is still being laid out. pdf.js has no call
 * for that, but a drawing that follows a cancelled one takes over its work. Returns the pages that are sound.
 */
export async function primePages(
  core: PdfjsCore,
  pdf: PDFDocumentProxy,
  run: PageRun,
): Promise<PDFPageProxy[]> {
  const primed = await Promise.allSettled(
    pagesIn(run).map(async (number) => {
      const page = await pdf.getPage(number);
      const canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 });
      const viewport = page.getViewport({ scale: 1 });
      const task = page.render({ canvas, viewport, annotationMode: core.AnnotationMode.ENABLE_FORMS });
      task.cancel(GRACE);
      await task.promise.catch(() => undefined);
      return page;
    }),
  );
  return primed.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
}
