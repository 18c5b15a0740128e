import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { PDFFindController, PDFLinkService } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { ASSET_NAMES } from '../../core/assetNames';
import type { Highlights } from '../find/Highlights';
import { onAbort } from '../lifetime';
import type { PdfjsCore, PdfjsViewer } from '../loading/loadPdfjs';
import { canSpread, SPREAD_MODE } from './fitting';
import { pageView } from './geometry';
import { nameControls } from './nameControls';
import { PageQueue } from './PageQueue';
import { releaseLargeImages } from './releaseLargeImages';
import { discardStandInsWhenDrawn } from './standIns';
import { arrangeTabOrder } from './tabOrder';
import type { Viewer } from './types';

interface ViewerOptions {
  core: PdfjsCore;
  components: PdfjsViewer;
  pdf: PDFDocumentProxy;
  container: HTMLDivElement;
  highlights: Highlights;
  spreads: boolean;
  assetsUrl: string;
  signal: AbortSignal;
}

/** pdf.js's viewer with its pages laid out. It is given no scripting manager, so PDF scripts never run. */
export async function createViewer(
  options: ViewerOptions,
): Promise<{ viewer: Viewer; links: PDFLinkService }> {
  const { core, components, pdf, container, highlights, spreads, assetsUrl, signal } = options;
  const eventBus = new components.EventBus();
  const links = new components.PDFLinkService({ eventBus, externalLinkTarget: components.LinkTarget.BLANK });
  const l10n = new components.GenericL10n(undefined);
  const viewer: Viewer = new components.PDFViewer({
    container,
    eventBus,
    l10n,
    linkService: links,
    findController: highlights as unknown as PDFFindController,
    renderingQueue: new PageQueue(() => viewer) as unknown as Viewer['renderingQueue'],
    downloadManager: new components.DownloadManager(),
    annotationEditorMode: core.AnnotationEditorType.DISABLE,
    imageResourcesPath: assetsUrl + ASSET_NAMES.images,
    // Spread, because the option is missing from pdf.js's types.
    ...{ abortSignal: signal },
  });
  // All scrolling is done by `Scroller`. pdf.js's own would move the host page when the document is short.
  viewer.scrollPageIntoView = () => undefined;
  // Set once there are pages, this too would scroll.
  if (spreads && canSpread(container, pdf.numPages)) viewer.spreadMode = SPREAD_MODE.coverAlone;
  links.setViewer(viewer);
  links.setDocument(pdf);
  nameControls(viewer);
  arrangeTabOrder(viewer, signal);
  releaseLargeImages(viewer, signal);
  discardStandInsWhenDrawn(viewer);

  onAbort(signal, () => {
    // Frees the canvases now, where pdf.js would leave them to the garbage collector.
    for (let page = 1; page <= viewer.pagesCount; page++) pageView(viewer, page).destroy();
    viewer.setDocument(null as unknown as PDFDocumentProxy);
    void l10n.destroy();
  });

  await new Promise((resolve, reject) => {
    eventBus.on('pagesinit', resolve, { once: true });
    viewer.setDocument(pdf);
    viewer.pagesPromise?.catch(reject);
  });
  signal.throwIfAborted();
  void l10n.translate(container);
  return { viewer, links };
}
