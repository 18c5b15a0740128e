import type { ReactNode } from 'react';
import type { Zoom } from '../core/zoom';

export interface PdfViewerProps {
  /** The document's address. Without one, the reader invites a file from the device. */
  src?: string;
  /** The folder, on the page's own origin, that `copyPdfjsAssets` filled. */
  assetsUrl: string;
  /** Shown in the toolbar. @default 'Document' */
  title?: string;
  /** @default 'h2' */
  titleAs?: 'h1' | 'h2' | 'h3';
  /** Opens with two pages side by side, where there is room. @default false */
  spreads?: boolean;
  /** The zoom to open at. @default 'auto' */
  zoom?: Zoom;
  /** Where to go, such as `#page=12&search=giant`. It is followed again whenever it changes. */
  fragment?: string;
  /** Change it to follow the same `fragment` again. A router's location key suits. */
  navigationKey?: unknown;
  /**
   * Names this step of the browser's history, and no other. When it comes again, after Back or a reload, the
   * reader returns to where that step was left instead of following `fragment`.
   */
  visitId?: string;
  /** Keeps the reader's place and form answers in the browser. @default true */
  remember?: boolean;
  /** The reader is all that its page holds, so it hears shortcuts without being focused. @default false */
  ownsPage?: boolean;
  /** The host's own controls for `src`, shown in the toolbar. `--control-size` gives a button's size. */
  actions?: ReactNode;
  /** The host's own row for `src`, between the toolbar and the pages. */
  banner?: ReactNode;
  /** The host's own items for `src`, in the menu. */
  commands?: { label: string; run: () => void }[];
  /** The host's other ways to read `src`, offered beside the file while it loads, or if it cannot be shown. */
  alternatives?: ReactNode;
  className?: string;
}
