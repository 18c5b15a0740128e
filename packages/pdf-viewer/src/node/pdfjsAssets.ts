import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { ASSET_NAMES } from '../core/assetNames.js';
import { scopeStylesheet } from './scopeStylesheet.js';

export interface PdfjsAsset {
  /** Within the folder that `assetsUrl` names, with forward slashes. */
  path: string;
  bytes: () => Uint8Array | string;
  /** False for licences, and for what only CJK text or a browser without WebAssembly needs. */
  isCommonlyNeeded: boolean;
}

const RARELY_NEEDED = /^cmaps\/|LICENSE|nowasm/;

export function pdfjsFile(path: string): string {
  // The mark keeps an app's bundler, such as Next's, from putting a module's number in place of the path.
  const manifest = createRequire(import.meta.url).resolve(
    /* webpackIgnore: true */ 'pdfjs-dist/package.json',
  );
  return join(dirname(manifest), path);
}

function fontFile(path: string): Buffer {
  const manifest = createRequire(import.meta.url).resolve(
    /* webpackIgnore: true */ 'dejavu-fonts-ttf/package.json',
  );
  return readFileSync(join(dirname(manifest), path));
}

function asset(path: string, bytes: PdfjsAsset['bytes']): PdfjsAsset {
  return { path, bytes, isCommonlyNeeded: !RARELY_NEEDED.test(path) };
}

function copyOf(source: string, path = source): PdfjsAsset {
  return asset(path, () => readFileSync(pdfjsFile(source)));
}

function copiesOf(source: string, wanted = /./, folder = source): PdfjsAsset[] {
  return readdirSync(pdfjsFile(source))
    .filter((name) => wanted.test(name))
    .map((name) => copyOf(source + name, folder + name));
}

/** The files that the reader fetches, and a version that changes with them, to name their folder by. */
export function pdfjsAssets(): { version: string; files: PdfjsAsset[] } {
  const { version } = JSON.parse(readFileSync(pdfjsFile('package.json'), 'utf8')) as { version: string };
  const stylesheet = scopeStylesheet(readFileSync(pdfjsFile('legacy/web/pdf_viewer.css'), 'utf8'));
  return {
    version: `${version}-${createHash('sha256').update(stylesheet).digest('hex').slice(0, 6)}`,
    files: [
      copyOf('LICENSE'),
      copyOf('build/pdf.worker.min.mjs', ASSET_NAMES.worker),
      copyOf('legacy/build/pdf.worker.min.mjs', ASSET_NAMES.legacyWorker),
      asset(ASSET_NAMES.stylesheet, () => stylesheet),
      asset(ASSET_NAMES.answerFont, () => fontFile('ttf/DejaVuSansCondensed.ttf')),
      asset('answers/LICENSE', () => fontFile('LICENSE')),
      ...copiesOf(ASSET_NAMES.cmaps),
      ...copiesOf(ASSET_NAMES.fonts),
      ...copiesOf(ASSET_NAMES.colourProfiles),
      // QuickJS is there only to run the scripts in PDFs.
      ...copiesOf(ASSET_NAMES.wasm, /^(?!.*quickjs)/i),
      ...copiesOf('legacy/web/images/', /^annotation-/, ASSET_NAMES.images),
    ],
  };
}

/** Writes the reader's assets into a folder that the app serves. */
export function copyPdfjsAssets(folder: string): void {
  for (const { path, bytes } of pdfjsAssets().files) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes());
  }
}
