import type { PDFPageProxy } from 'pdfjs-dist';
import { onAbort } from '../lifetime';
import { onPageEvent } from './onPageEvent';
import type { Viewer } from './types';

const LARGE_IMAGE_BYTES = 10_000_000;
const CLEANUP_DELAY = 5000;

function holdsLargeImage(page: PDFPageProxy): boolean {
  return [...page.objs].some(([, object]) => (object?.dataLen ?? 0) > LARGE_IMAGE_BYTES);
}

/** Frees a page's decoded images, if one is large, once it has gone undrawn a while. Its picture stays. */
export function releaseLargeImages(viewer: Viewer, signal: AbortSignal): void {
  const timers = new Map<number, ReturnType<typeof setTimeout>>();
  onAbort(signal, () => timers.forEach((timer) => clearTimeout(timer)));

  onPageEvent(viewer, 'pagerender', ({ id }) => clearTimeout(timers.get(id)));
  onPageEvent(viewer, 'pagerendered', ({ id, pdfPage }) => {
    clearTimeout(timers.get(id));
    if (!pdfPage || !holdsLargeImage(pdfPage)) return;
    const timer = setTimeout(() => pdfPage.cleanup(), CLEANUP_DELAY);
    timers.set(id, timer);
  });
}
