import { canRunPdfjs } from './browserSupport';
import { loadStylesheet, loadViewer } from './loadPdfjs';
import { startWorkerEarly } from './sharedWorker';

/** The assets' folder as pdf.js wants it: absolute, and ending in a slash. */
export function resolveAssetsUrl(assetsUrl: string): string {
  return new URL(assetsUrl.replace(/\/?$/, '/'), document.baseURI).href;
}

/**
 * Starts fetching pdf.js, which is the slowest part of opening a document. It is safe to call while
 * rendering, and more than once. Failures are left for the load itself to report.
 */
export function warmUp(assetsUrl: string): void {
  if (typeof document === 'undefined' || !canRunPdfjs()) return;
  const folder = resolveAssetsUrl(assetsUrl);
  const start = async (): Promise<unknown> =>
    Promise.all([startWorkerEarly(folder), loadViewer(), loadStylesheet(folder)]);
  start().catch(() => undefined);
}
