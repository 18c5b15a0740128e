import { ASSET_NAMES } from '../../core/assetNames';
import { needsLegacyBuild } from './browserSupport';
import { LoadFailure } from './LoadFailure';

export type PdfjsCore = typeof import('pdfjs-dist');
export type PdfjsViewer = typeof import('pdfjs-dist/web/pdf_viewer.mjs');

function explainImportFailure(error: unknown): never {
  throw error instanceof SyntaxError ? LoadFailure.oldBrowser() : LoadFailure.noReader();
}

let isLegacy: boolean | undefined;

/** Decided once, since the parts of pdf.js must come from one build. */
const usesLegacyBuild = (): boolean => (isLegacy ??= needsLegacyBuild());

export function workerUrl(assetsUrl: string): string {
  return assetsUrl + (usesLegacyBuild() ? ASSET_NAMES.legacyWorker : ASSET_NAMES.worker);
}

export function loadCore(): Promise<PdfjsCore> {
  const core = usesLegacyBuild() ? import('pdfjs-dist/legacy/build/pdf.mjs') : import('pdfjs-dist');
  return core.catch(explainImportFailure);
}

/** It follows the core, which sets a global that it reads, and is not needed until the document is open. */
export async function loadViewer(): Promise<PdfjsViewer> {
  await loadCore();
  const viewer = usesLegacyBuild()
    ? import('pdfjs-dist/legacy/web/pdf_viewer.mjs')
    : import('pdfjs-dist/web/pdf_viewer.mjs');
  return viewer.catch(explainImportFailure);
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
