import type { PDFDocumentProxy } from 'pdfjs-dist';
import type { Finder } from './find/Finder';
import type { Form } from './forms/Form';
import type { Roster } from './forms/Roster';
import type { Jumps } from './navigation/Jumps';
import type { Layout } from './pages/Layout';
import type { Stage } from './pages/Stage';
import type { Viewer } from './pages/types';

/** An open document, and the handles by which the controls work it. */
export interface Book {
  pdf: PDFDocumentProxy;
  viewer: Viewer;
  /** What its bookmark and answers are stored under. */
  key: string;
  fileName: string;
  /** Absolute, and ending in a slash. */
  assetsUrl: string;
  labels: string[];
  layout: Layout;
  stage: Stage;
  jumps: Jumps;
  finder: Finder;
  form: Form;
  roster: Roster;
}
