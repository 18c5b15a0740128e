import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyPdfjsAssets, pdfjsAssets } from './pdfjsAssets';

test('the folder has what the reader fetches, and nothing that runs PDF scripts', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pdfjs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyPdfjsAssets(folder);
  const names = readdirSync(folder, { recursive: true }).join(' ');
  for (const name of [
    'openjpeg.wasm',
    'jbig2.wasm',
    '90ms-RKSJ-H.bcmap',
    'FoxitSymbol.pfb',
    'annotation-note.svg',
  ]) {
    expect(names).toContain(name);
  }
  expect(names).not.toMatch(/quickjs|sandbox/i);
  for (const worker of ['pdf.worker.js', 'pdf.worker.modern.js'])
    expect(readFileSync(join(folder, worker), 'utf8')).toContain(pdfjsAssets().version.split('-')[0]);
});

test('the stylesheet is one rule, confined to the reader, that holds the layers of a page', () => {
  const css = String(
    pdfjsAssets()
      .files.find(({ path }) => path === 'viewer.css')!
      .bytes(),
  );
  let outline = css.replace(/\/\*[^]*?\*\//g, '');
  while (/\{[^{}]*\}/.test(outline)) outline = outline.replace(/\{[^{}]*\}/g, '');
  expect(outline.trim()).toBe(':where([data-pdf-pages])');
  for (const selector of ['.textLayer {', '.annotationLayer {', '.pdfViewer .page {'])
    expect(css).toContain(selector);
  expect(css).not.toMatch(/:root|\.dialog|\.sidebar|url\(["']?images/);
});
