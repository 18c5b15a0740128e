import { expect, test } from 'vitest';
import { bookSearchRecords } from '../core';
import { fieldGuide } from '../testing/fieldGuide';
import { jbig2Page, shiftJisPage } from '../testing/samplePdfs';
import { readPageTexts } from './readPageTexts';

const book = { title: 'Guide', href: '/hobby/Books/Guide' };

test('each page becomes a search record, named by its section and label, and linked by its position', async () => {
  const bytes = await fieldGuide({ labelled: true });
  const records = bookSearchRecords(book, (await readPageTexts(bytes)).value!);
  expect(records.map(({ title, context }) => `${title} | ${context}`).slice(0, 4)).toEqual([
    'Guide | Cover',
    'Guide | Page i',
    'Setting Out · Advice | Guide · Page 1',
    'Advice | Guide · Page 2',
  ]);
  expect(records[2]).toMatchObject({
    text: expect.stringContaining('your left hand. A lantern lasts'),
    href: '/hobby/Books/Guide#page=3',
    matchParameter: 'search',
  });
  expect(bytes.length).toBeGreaterThan(0);
});

test('Japanese is read, and a page with no text has no record', async () => {
  expect((await readPageTexts(await shiftJisPage())).value![0]!.text).toContain('あい');
  expect(bookSearchRecords(book, (await readPageTexts(await jbig2Page())).value!)).toEqual([]);
});

test.each([
  ['locked', () => fieldGuide({ password: 'sesame' }), /needs a password/],
  ['broken', async () => new TextEncoder().encode('%PDF-1.7 and no more'), /Invalid PDF/],
  ['empty', async () => new Uint8Array(), /empty/],
])('a file that is %s gives a warning', async (_, make, cause) => {
  expect(await readPageTexts(await make())).toEqual({
    value: undefined,
    problems: [{ line: 1, severity: 'warning', message: expect.stringMatching(cause) }],
  });
});
