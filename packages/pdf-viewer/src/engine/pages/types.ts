import type { PDFPageProxy } from 'pdfjs-dist';
import type { PDFPageView, PDFViewer } from 'pdfjs-dist/web/pdf_viewer.mjs';

export type Viewer = PDFViewer;
export type PageView = Omit<PDFPageView, 'id' | 'div' | 'pdfPage'> & {
  id: number;
  div: HTMLDivElement;
  pdfPage: PDFPageProxy | null;
};

/** What pdf.js sends with `pagerender`, `pagerendered` and the like. */
export interface PageEvent {
  pageNumber: number;
  cssTransform?: boolean;
}

/** A point of the document, as fractions of a page's width and height on screen. It may lie off the page. */
export interface Place {
  page: number;
  x: number;
  y: number;
}

/** Pixels from the top left corner of the scrolling area. */
export interface Point {
  x: number;
  y: number;
}
