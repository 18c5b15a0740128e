import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, it } from 'vitest';
import { createWiki } from '../../core/wiki';
import { documentsOf, EVERYTHING } from '../../testing/documents';
import { parseSheet } from '../sheet/parseSheet';
import { typesetSheet } from '../sheet/typesetSheet';
import { typesetBook } from './typesetBook';

const drawing = (svg) => ({ bytes: Buffer.from(svg), format: 'svg', width: 90, height: 60 });
const EEL = drawing('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle r="40"/></svg>');

function bookOf(files, picture = EEL) {
  const chapters = documentsOf(files);
  const map = { title: 'Map', picture: 'lore/eel.svg', pins: [] };
  return typesetBook({
    title: 'A "Book" of #eels & $5 notes',
    parts: [...chapters, map, 'index'],
    pictures: new Map([['lore/eel.svg', picture]]),
    wiki: createWiki(chapters),
    webHref: () => undefined,
  });
}

it('sets every kind of block, and text that looks like Typst, the same way each time', async () => {
  const job = bookOf({ Marsh: EVERYTHING, Empty: '' });
  const [first, second] = [await job.run(), await job.run()];
  expect(Buffer.compare(first.pdf, second.pdf)).toBe(0);
  expect(Buffer.compare(first.pdf, first.searchablePdf)).not.toBe(0);
  expect(first.pages.get('lore/Marsh.md#eels')).toBe(3);
  expect((await PDFDocument.load(first.pdf)).getTitle()).toBe('A "Book" of #eels & $5 notes');
});

it('lets a callout or a table that is longer than a page run on', async () => {
  const spoiler = `> [!spoiler]\n${'> Eels upon eels upon eels.\n>\n'.repeat(150)}`;
  const table = `| A |\n| - |\n${'| Eel |\n'.repeat(150)}`;
  const { pages } = await bookOf({ Long: `${spoiler}\n## Middle\n${table}\n## End` }).run();
  expect(pages.get('lore/Long.md#middle')).toBeGreaterThan(3);
  expect(pages.get('lore/Long.md#end')).toBeGreaterThan(pages.get('lore/Long.md#middle'));
});

it('says which picture cannot be read', async () => {
  await expect(bookOf({ Marsh: '' }, drawing('<svg')).run()).rejects.toMatchObject({
    picture: 'lore/eel.svg',
  });
});

it('makes a sheet that keeps what is typed, the same way each time', async () => {
  const fields =
    '[{ name: Name }, { name: Luck, kind: ticks, count: 2 }, { name: Notes, kind: box, count: 3 }]';
  const job = typesetSheet(parseSheet(`title: Eels\nrows:\n  - panels:\n    - fields: ${fields}`).value);
  const blank = await job.run();
  expect(Buffer.compare(blank, await job.run())).toBe(0);

  const pdf = await PDFDocument.load(blank);
  pdf.getForm().getTextField('Name').setText('Grig');
  pdf.getForm().getCheckBox('Luck 2').check();
  const filled = (await PDFDocument.load(await pdf.save())).getForm();
  expect(filled.getTextField('Name').getText()).toBe('Grig');
  expect(['Luck 1', 'Luck 2'].map((name) => filled.getCheckBox(name).isChecked())).toEqual([false, true]);
  expect(filled.getTextField('Notes').isMultiline()).toBe(true);
});
