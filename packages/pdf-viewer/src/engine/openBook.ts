import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { LinkRequest } from '../core/fragment';
import { completeLabels } from '../core/pageLabels';
import type { Zoom } from '../core/zoom';
import type { Book } from './Book';
import { Finder } from './find/Finder';
import { Highlights } from './find/Highlights';
import { Form } from './forms/Form';
import { Roster } from './forms/Roster';
import { canRunPdfjs } from './loading/browserSupport';
import { loadDocument, type LoadOptions, type PdfSource } from './loading/loadDocument';
import { LoadFailure } from './loading/LoadFailure';
import { loadCore, loadStylesheet, loadViewer } from './loading/loadPdfjs';
import { keepBookmark, targetAt } from './navigation/bookmarks';
import { followRequest } from './navigation/followRequest';
import { Jumps } from './navigation/Jumps';
import { chooseOpening } from './navigation/opening';
import { routeLinks } from './navigation/routeLinks';
import { createViewer } from './pages/createViewer';
import { watchDoubleTaps } from './pages/doubleTap';
import { pageView } from './pages/geometry';
import { Layout } from './pages/Layout';
import { Stage } from './pages/Stage';
import { watchZoomGestures } from './pages/zoomGestures';

export interface BookOptions extends LoadOptions {
  container: HTMLDivElement;
  zoom: Zoom;
  spreads: boolean;
  /** Whether to keep the reader's place and answers in the browser. */
  remember: boolean;
  /** Asked at the last moment, since a host may learn its fragment only after it has hydrated. */
  takeRequest: () => LinkRequest;
  /** The step of the host's history that the last request came in. */
  currentVisit: () => string | undefined;
}

function identify(
  source: PdfSource,
  pdf: PDFDocumentProxy,
  nameInUrl: (url: string) => string,
): Pick<Book, 'key' | 'fileName'> {
  if (typeof source !== 'string') return { key: pdf.fingerprints.join(), fileName: source.name };
  const { href } = new URL(source, document.baseURI);
  return { key: href, fileName: nameInUrl(href) };
}

/** Loads a document into the container. It stays open until the signal aborts. */
export async function openBook(options: BookOptions): Promise<Book> {
  const { source, assetsUrl, container, signal, remember } = options;
  if (!canRunPdfjs()) throw LoadFailure.oldBrowser();

  let isLocked = false;
  const onPassword: LoadOptions['onPassword'] = (request) => {
    isLocked = true;
    options.onPassword(request);
  };
  let isOpen = false;
  const onProgress: LoadOptions['onProgress'] = (percent) => isOpen || options.onProgress(percent);
  const [pdf, core, components] = await Promise.all([
    loadDocument({ ...options, onPassword, onProgress }),
    loadCore(),
    loadViewer(),
    loadStylesheet(assetsUrl),
  ]);

  const { key, fileName } = identify(source, pdf, core.getPdfFilenameFromUrl);
  signal.throwIfAborted();
  const request = options.takeRequest();
  // Answers in a locked document must not be left readable in the browser.
  const roster = new Roster(remember && !isLocked ? key : undefined, options.currentVisit);
  const form = new Form(pdf, roster);
  const [printedLabels, { place, linked, search, zoom, wantsSpreads }] = await Promise.all([
    pdf.getPageLabels().catch(() => null),
    chooseOpening({ pdf, key }, request, options),
    form.restore(),
    pdf.getPage(1),
  ]);
  signal.throwIfAborted();

  const highlights = new Highlights();
  const { viewer, links } = await createViewer({ ...options, core, components, pdf, highlights });
  const labels = completeLabels(printedLabels, pdf.numPages);
  viewer.setPageLabels(labels);
  const layout = new Layout(viewer, { zoom, wantsSpreads });
  const stage = new Stage(viewer, layout, signal);
  const jumps = new Jumps(stage);
  const finder = new Finder({ pdf, viewer, stage, jumps }, highlights, signal);
  const book = { pdf, viewer, key, fileName, assetsUrl, labels, layout, stage, jumps, finder, form, roster };

  routeLinks(book, links);
  watchZoomGestures(core, container, stage, signal);
  watchDoubleTaps(book, signal);
  await stage.show(place ? targetAt(place, layout.get().zoom) : (linked ?? { page: 1 }), { glide: false });
  signal.throwIfAborted();
  if (remember) keepBookmark(book, options);
  void followRequest(book, { search });
  void form.watch(container, signal);
  // A damaged page is never drawn, which must not keep the reader from the others.
  if (pageView(viewer, stage.get().page).pdfPage) await viewer.onePageRendered;
  isOpen = true;
  return book;
}
