import { expect, test } from 'vitest';
import { isPdfName } from './isPdfName';

test('only the extension counts, in any case', () => {
  const names = ['a.pdf', 'A.PDF', 'a.b.PdF', 'a.pdf.txt', 'pdf', 'apdf', 'a.pdfx'];
  expect(names.filter(isPdfName)).toEqual(['a.pdf', 'A.PDF', 'a.b.PdF']);
});
