'use client';

export { PdfViewer } from './components/PdfViewer';
export type { PdfViewerProps } from './components/PdfViewerProps';
