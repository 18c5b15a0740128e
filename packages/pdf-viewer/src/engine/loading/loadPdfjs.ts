import { ASSET_NAMES } from '../../core/assetNames';
import { LoadFailure } from './LoadFailure';

export type PdfjsCore = typeof import('pdfjs-dist/legacy/build/pdf.mjs');
export type PdfjsViewer = typeof import('./pdfjsViewer');

/** Tests for the newest things that pdf.js's legacy build uses and does not supply itself. */
export function canRunPdfjs(): boolean {
  return (
    typeof Worker === 'function' &&
    'any' in AbortSignal &&
    'withResolvers' in Promise &&
    CSS.supports('selector(&)') &&
    CSS.supports('width', 'round(down, 1px, 1px)')
  );
}

function explainImportFailure(error: unknown): never {
  throw error instanceof SyntaxError ? LoadFailure.oldBrowser() : LoadFailure.noReader();
}

export function loadCore(): Promise<PdfjsCore> {
  return import('pdfjs-dist/legacy/build/pdf.mjs').catch(explainImportFailure);
}

export function loadViewer(): Promise<PdfjsViewer> {
  return import('./pdfjsViewer').catch(explainImportFailure);
}

const stylesheets = new Map<string, Promise<void>>();

export function loadStylesheet(assetsUrl: string): Promise<void> {
  const href = assetsUrl + ASSET_NAMES.stylesheet;
  const loading =
    stylesheets.get(href) ??
    new Promise<void>((resolve, reject) => {
      const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
      link.onload = () => resolve();
      link.onerror = () => {
        link.remove();
        stylesheets.delete(href);
        reject(LoadFailure.noReader());
      };
      document.head.append(link);
    });
  stylesheets.set(href, loading);
  return loading;
}
