import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { copyPdfjsAssets } from '@site/pdf-viewer/node';
import { version } from 'react';
import { build } from 'vite';
import { workspaceSource } from '../../tooling/vite';
import { BENCH_FOLDER, installPeers } from '../support/peers';

export const REACT_PDF_VERSION = '11.1.0';

/** A page that shows pages 2 and 3 of the book, and a selector that matches each of them once drawn. */
export interface Contender {
  address: string;
  drawn: string;
}

const SPREAD = ':is([data-page-number="2"], [data-page-number="3"])';
const DRAWN_BY_REACT_PDF = `${SPREAD} canvas[width]:not([style*="hidden"])`;

export const OURS: Contender = { address: 'ours/', drawn: `${SPREAD}:not(.loadingIcon) canvas` };
/** As its README sets it up. */
export const RIVAL: Contender = { address: 'rival/', drawn: DRAWN_BY_REACT_PDF };
/** With the options that make it fetch only the ranges it needs. */
export const TUNED_RIVAL: Contender = { address: 'rival/?ranges', drawn: DRAWN_BY_REACT_PDF };

const OUR_APP = `
  import { PdfViewer } from '@site/pdf-viewer';
  const props = { src: '../book.pdf', assetsUrl: '../pdfjs', spreads: true, zoom: 'page-fit', fragment: '#page=2' };
  const app = h(PdfViewer, { ...props, ownsPage: true });`;

const RIVAL_APP = `
  import { Document, Page, pdfjs } from 'react-pdf';
  import 'react-pdf/dist/Page/AnnotationLayer.css';
  import 'react-pdf/dist/Page/TextLayer.css';
  pdfjs.GlobalWorkerOptions.workerSrc = new URL('pdfjs-dist/build/pdf.worker.min.mjs', import.meta.url).href;
  const options = location.search ? { disableStream: true, disableAutoFetch: true } : undefined;
  const pages = [2, 3].map((pageNumber) => h(Page, { key: pageNumber, pageNumber, height: 810 }));
  const app = h(Document, { file: '../book.pdf', options, suspense: false }, h('div', { style: { display: 'flex' } }, pages));`;

async function buildApp(root: string, outDir: string, source: string): Promise<void> {
  mkdirSync(root, { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="root" style="height:100vh"></div>
    <script type="module">
      import { createElement as h } from 'react';
      import { createRoot } from 'react-dom/client';${source}
      createRoot(document.getElementById('root')).render(app);
    </script>`,
  );
  const plugins = [workspaceSource()];
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins,
    build: { outDir, emptyOutDir: true },
  });
}

/** Builds both readers into the same bare page. Returns the folder to serve. */
export async function buildContenders(book: Uint8Array): Promise<string> {
  const folder = join(BENCH_FOLDER, 'reader');
  const site = join(folder, 'site');
  const rival = installPeers('reader', {
    'react-pdf': REACT_PDF_VERSION,
    react: version,
    'react-dom': version,
  });
  await buildApp(join(folder, 'ours'), join(site, 'ours'), OUR_APP);
  await buildApp(rival, join(site, 'rival'), RIVAL_APP);
  copyPdfjsAssets(join(site, 'pdfjs'));
  writeFileSync(join(site, 'book.pdf'), book);
  return site;
}
