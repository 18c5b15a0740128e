// The viewer reads a global that the core sets, so the core must run first. Importing both from one
// module keeps that order and still lets them download side by side.
import 'pdfjs-dist/legacy/build/pdf.mjs';

export {
  DownloadManager,
  EventBus,
  GenericL10n,
  LinkTarget,
  PDFLinkService,
  PDFViewer,
} from 'pdfjs-dist/legacy/web/pdf_viewer.mjs';
