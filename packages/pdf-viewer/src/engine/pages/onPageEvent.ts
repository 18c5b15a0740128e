import { pageView } from './geometry';
import type { PageEvent, PageView, Viewer } from './types';

/** Listens to pdf.js until the document closes. Work then still in flight announces pages that are gone. */
export function onPageEvent(
  viewer: Viewer,
  name: 'pagerender' | 'pagerendered' | 'annotationlayerrendered',
  listener: (view: PageView, event: PageEvent) => void,
): void {
  viewer.eventBus.on(name, (event: PageEvent) => {
    if (viewer.pdfDocument) listener(pageView(viewer, event.pageNumber), event);
  });
}
