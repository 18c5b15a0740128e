import { withChunkTimeout } from '@site/primitives/core';
import { ASSET_NAMES } from '../../core/assetNames';
import { needsLegacyBuild } from './browserSupport';
import { LoadFailure } from './LoadFailure';

export type PdfjsCore = typeof import('pdfjs-dist');
export type PdfjsViewer = typeof import('pdfjs-dist/web/pdf_viewer.mjs');

function explainImportFailure(error: unknown): never {
  throw error instanceof SyntaxError ? LoadFailure.oldBrowser() : LoadFailure.noReader();
}

let isLegacy: boolean | undefined;

/** Decided once, since pdf.js's core and viewer must come from one build. */
const usesLegacyBuild = (): boolean => (isLegacy ??= needsLegacyBuild());

/** Best first. The legacy worker suits either core, and a host's copy of the assets may have no other. */
export function workerUrls(assetsUrl: string): string[] {
  const names = [...(usesLegacyBuild() ? [] : [ASSET_NAMES.worker]), ASSET_NAMES.legacyWorker];
  return names.map((name) => assetsUrl + name);
}

export function loadCore(): Promise<PdfjsCore> {
  return withChunkTimeout(
    usesLegacyBuild() ? import('pdfjs-dist/legacy/build/pdf.mjs') : import('pdfjs-dist'),
  ).catch(explainImportFailure);
}

/** It follows the core, which sets a global that it reads, and is not needed until the document is open. */
export async function loadViewer(): Promise<PdfjsViewer> {
  await loadCore();
  return withChunkTimeout(
    usesLegacyBuild()
      ? import('pdfjs-dist/legacy/web/pdf_viewer.mjs')
      : import('pdfjs-dist/web/pdf_viewer.mjs'),
  ).catch(explainImportFailure);
}

const stylesheets = new Map<string, Promise<void>>();

export function loadStylesheet(assetsUrl: string): Promise<void> {
  const href = assetsUrl + ASSET_NAMES.stylesheet;
  const known = stylesheets.get(href);
  if (known) return known;

  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  const loading = withChunkTimeout(
    new Promise<void>((resolve, reject) => Object.assign(link, { onload: () => resolve(), onerror: reject })),
  ).catch(() => {
    link.remove();
    stylesheets.delete(href);
    throw LoadFailure.noReader();
  });
  document.head.append(link);
  stylesheets.set(href, loading);
  return loading;
}
