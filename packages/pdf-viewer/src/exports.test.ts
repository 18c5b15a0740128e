import { expect, test } from 'vitest';

test('each entry exports what it promises, and nothing else', async () => {
  const entries = await Promise.all([import('./index'), import('./core'), import('./node')]);
  expect(entries.map((entry) => Object.keys(entry).sort())).toEqual([
    ['PdfViewer'],
    ['bookSearchRecords'],
    ['copyPdfjsAssets', 'pdfjsAssets', 'readPageTexts', 'reader'],
  ]);
});
