import type { PDFPageProxy } from 'pdfjs-dist';
import type { Book } from '../Book';
import { pageView } from '../pages/geometry';

type Drawing = Parameters<PDFPageProxy['render']>[0];

/** pdf.js's `AnnotationMode.ENABLE_STORAGE`: draws form fields with what has been typed into them. */
const WITH_ANSWERS = 3;

/** Draws a page outside the viewer. `prepare` sizes the canvas and says which part to draw. */
export async function drawPage(
  { pdf, viewer }: Book,
  pageNumber: number,
  signal: AbortSignal,
  prepare: (page: PDFPageProxy) => Drawing,
): Promise<void> {
  const page = await pdf.getPage(pageNumber);
  signal.throwIfAborted();
  const task = page.render({ annotationMode: WITH_ANSWERS, ...prepare(page) });
  const cancel = (): void => task.cancel();
  signal.addEventListener('abort', cancel);
  try {
    await task.promise;
  } finally {
    signal.removeEventListener('abort', cancel);
    if (viewer.pdfDocument && !(viewer.pdfDocument === pdf && pageView(viewer, pageNumber).canvas))
      page.cleanup();
  }
}
