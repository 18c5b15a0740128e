import type { PDFPageProxy } from 'pdfjs-dist';
import { onAbort } from '../lifetime';
import { pageView } from './geometry';
import type { PageEvent, Viewer } from './types';

const LARGE_IMAGE_BYTES = 10_000_000;
const CLEANUP_DELAY = 5000;

function holdsLargeImage(page: PDFPageProxy): boolean {
  return [...page.objs].some(([, object]) => (object?.dataLen ?? 0) > LARGE_IMAGE_BYTES);
}

/** Frees a page's decoded images, if one is large, once it has gone undrawn a while. Its picture stays. */
export function releaseLargeImages(viewer: Viewer, signal: AbortSignal): void {
  const timers = new Map<number, ReturnType<typeof setTimeout>>();
  onAbort(signal, () => timers.forEach((timer) => clearTimeout(timer)));

  viewer.eventBus.on('pagerender', ({ pageNumber }: PageEvent) => clearTimeout(timers.get(pageNumber)));
  viewer.eventBus.on('pagerendered', ({ pageNumber }: PageEvent) => {
    const page = pageView(viewer, pageNumber).pdfPage;
    clearTimeout(timers.get(pageNumber));
    if (page && holdsLargeImage(page))
      timers.set(
        pageNumber,
        setTimeout(() => page.cleanup(), CLEANUP_DELAY),
      );
  });
}
