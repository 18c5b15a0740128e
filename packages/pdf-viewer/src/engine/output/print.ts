import { onAbort } from '../lifetime';
import type { Book } from '../Book';
import { loadDocument } from '../loading/loadDocument';
import { drawPage } from './drawPage';
import { fillIn } from './fillIn';

const POINTS_PER_INCH = 72;
/** A character sheet can afford more than a whole book, whose pictures are all held at once. */
const DOTS_PER_INCH = { short: 300, long: 150 };
const MAX_SHORT_PAGES = 8;
const MAX_DOTS = 5000;

function printStyles({ width, height }: { width: number; height: number }): HTMLStyleElement {
  const style = document.createElement('style');
  style.textContent = `
    [data-pdf-print] { display: none; }
    @media print {
      @page { size: ${width}pt ${height}pt; margin: 0; }
      html, body { height: 100% !important; margin: 0 !important; padding: 0 !important;
        overflow: visible !important; position: static !important; background: none !important; }
      body > :not([data-pdf-print]) { display: none !important; }
      [data-pdf-print] { display: block; height: 100%; }
      [data-pdf-print] img { display: block; width: 100%; height: 100%; object-fit: contain; break-inside: avoid; }
    }`;
  return style;
}

async function pictureOf(book: Book, pageNumber: number, signal: AbortSignal): Promise<HTMLImageElement> {
  const canvas = document.createElement('canvas');
  const dotsPerInch = book.pdf.numPages <= MAX_SHORT_PAGES ? DOTS_PER_INCH.short : DOTS_PER_INCH.long;
  await drawPage(book, pageNumber, signal, (page) => {
    const { width, height } = page.getViewport({ scale: 1 });
    const scale = Math.min(dotsPerInch / POINTS_PER_INCH, MAX_DOTS / Math.max(width, height));
    const viewport = page.getViewport({ scale });
    Object.assign(canvas, { width: viewport.width, height: viewport.height });
    return { canvas, viewport, intent: 'print' };
  });
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = canvas.height = 0;
  if (!blob) throw new Error(`Page ${pageNumber} could not be drawn.`);
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(blob), alt: '' });
  onAbort(signal, () => URL.revokeObjectURL(picture.src));
  await new Promise((resolve, reject) => Object.assign(picture, { onload: resolve, onerror: reject }));
  return picture;
}

/** The book as it would be downloaded. It stays open until the signal aborts. */
async function filledCopy(book: Book, signal: AbortSignal): Promise<{ copy: Book; warning?: string }> {
  if (book.form.answered().length === 0) return { copy: book };
  const { bytes, isRedrawn, undrawn, warning } = await fillIn(book, 'print');
  if (!isRedrawn) return { copy: book, warning };
  const ignore = (): void => undefined;
  const pdf = await loadDocument({
    ...{ source: new File([bytes], book.fileName), assetsUrl: book.assetsUrl, signal },
    ...{ onProgress: ignore, onPassword: ignore, onFailure: ignore, onInterrupted: async () => ignore() },
  });
  // pdf.js draws whatever it holds itself, with the device's fonts if it must.
  for (const [id, value] of await book.form.widgetAnswers(undrawn))
    pdf.annotationStorage.setValue(id, { value });
  return { copy: { ...book, pdf }, warning };
}

/**
 * Draws every page and puts them in place of the host page for printing, until the signal aborts. Returns
 * anything that the reader should know about how the answers came out.
 */
export async function preparePrint(
  book: Book,
  signal: AbortSignal,
  onPage: (done: number) => void,
): Promise<string | undefined> {
  const { copy, warning } = await filledCopy(book, signal);
  const sheets = document.createElement('div');
  sheets.dataset.pdfPrint = '';
  sheets.append(printStyles((await book.pdf.getPage(1)).getViewport({ scale: 1 })));
  for (let page = 1; page <= book.pdf.numPages; page++) {
    sheets.append(await pictureOf(copy, page, signal));
    onPage(page);
  }
  signal.throwIfAborted();
  document.body.append(sheets);
  onAbort(signal, () => sheets.remove());
  return warning;
}
