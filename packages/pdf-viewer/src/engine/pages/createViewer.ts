import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { PDFFindController, PDFLinkService } from 'pdfjs-dist/web/pdf_viewer.mjs';
import { ASSET_NAMES } from '../../core/assetNames';
import type { Highlights } from '../find/Highlights';
import { onAbort } from '../lifetime';
import type { PdfjsCore, PdfjsViewer } from '../loading/loadPdfjs';
import type { Opening } from '../navigation/opening';
import { applyMargin, scaleOfRow, SPREAD_MODE } from './fitting';
import { pageView } from './geometry';
import { keepPageWindow } from './keepPageWindow';
import { nameControls } from './nameControls';
import { putPicturesFirst } from './picturesFirst';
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
  opening: Opening;
  assetsUrl: string;
  signal: AbortSignal;
}

/** pdf.js's public setters need the pages to exist, and would have them all laid out a second time. */
function presetLayout(viewer: Viewer, { core, container, opening }: ViewerOptions): void {
  const { row, zoom, inSpreads } = opening;
  const sizes = row.map((page) => page.getViewport({ scale: core.PixelsPerInch.PDF_TO_CSS_UNITS }));
  if (sizes.length > 0) viewer._currentScale = scaleOfRow(container, zoom, sizes, inSpreads);
  if (inSpreads) viewer._spreadMode = SPREAD_MODE.coverAlone;
  applyMargin(container);
}

/** pdf.js's viewer with its pages laid out. It is given no scripting manager, so PDF scripts never run. */
export async function createViewer(
  options: ViewerOptions,
): Promise<{ viewer: Viewer; links: PDFLinkService; firstPictures: Promise<void> }> {
  const { core, components, pdf, container, highlights, assetsUrl, signal } = options;
  const eventBus = new components.EventBus();
  const links = new components.PDFLinkService({ eventBus, externalLinkTarget: components.LinkTarget.BLANK });
  const l10n = new components.GenericL10n(undefined);
  const viewer = new components.PDFViewer({
    container,
    eventBus,
    l10n,
    linkService: links,
    findController: highlights as unknown as PDFFindController,
    downloadManager: new components.DownloadManager(),
    annotationEditorMode: core.AnnotationEditorType.DISABLE,
    imageResourcesPath: assetsUrl + ASSET_NAMES.images,
    // Spread, because the option is missing from pdf.js's types.
    ...{ abortSignal: signal },
  });
  // All scrolling is done by `Scroller`. pdf.js's own would move the host page when the document is short.
  viewer.scrollPageIntoView = () => undefined;
  links.setViewer(viewer);
  links.setDocument(pdf);
  keepPageWindow(viewer);
  nameControls(viewer);
  arrangeTabOrder(viewer, signal);
  releaseLargeImages(viewer, signal);
  discardStandInsWhenDrawn(viewer);
  const firstPictures = putPicturesFirst(core, viewer);

  onAbort(signal, () => {
    // Frees the canvases now, where pdf.js would leave them to the garbage collector.
    for (let page = 1; page <= viewer.pagesCount; page++) pageView(viewer, page).destroy();
    viewer.setDocument(null as unknown as PDFDocumentProxy);
    void l10n.destroy();
  });

  await new Promise((resolve, reject) => {
    eventBus.on('pagesinit', resolve, { once: true });
    viewer.setDocument(pdf);
    presetLayout(viewer, options);
    viewer.pagesPromise?.catch(reject);
  });
  signal.throwIfAborted();
  // Naming every page for screen readers takes a while in a long book, so the pictures go first.
  void firstPictures.then(() => setTimeout(() => signal.aborted || l10n.translate(container)));
  return { viewer, links, firstPictures };
}
