import { collect } from '@site/engine/testing';
import { reader } from '@site/pdf-viewer/node';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { pages } from './plainPages';
import { worlds } from './worlds';

const blank = await PDFDocument.create();
blank.addPage();
const PDF = await blank.save();

const build = (files) =>
  collect([worlds({ path: '/Fen' }), reader({ path: '/Read' }), pages()], files, { defersSlowWork: true });

const book = (name, more = '') => ({
  [`books/${name}/book.yaml`]: `title: ${name}\nchapters: [play.md]\n${more}`,
  [`books/${name}/play.md`]: 'Make a poling roll, or roll 2d6.',
});

test('a book’s reader, contents and chapters lead to its sheet, which the sidebar is offered', async () => {
  const site = await build({
    ...book('Punt'),
    ...book('Moor'),
    'books/Crew/sheet.yaml':
      'title: Punt\nsubtitle: Crew List\nrows: [{ panels: [{ fields: [{ name: Name }] }] }]',
  });
  const propsOf = (path) => site.pages.get(path).props;
  const sheet = { title: 'Crew List', href: '/hobby/Read/Crew' };
  expect(propsOf('/Read/Punt').sheet).toEqual(sheet);
  expect(propsOf('/Punt/Book').sheet).toEqual(sheet);
  expect(propsOf('/Punt/Book/play').whereabouts.books[0].sheet).toEqual(sheet);
  expect(propsOf('/Read/Moor').sheet).toBeUndefined();
  expect(site.pages.get('/Read/Crew').listing.isEntrance).toBe(true);
});

test.each([
  ['by name', { 'books/Punt Sheet.pdf': PDF, 'books/Moor.pdf': PDF }, 'Punt Sheet'],
  ['as the only two', { 'books/CharacterSheet.pdf': PDF }, 'CharacterSheet'],
  ['by its settings', { 'books/Crew.pdf': PDF, 'books/Punt.yaml': 'sheet: crew.pdf' }, 'Crew'],
  ['never with another book’s', { 'books/PuntTwo.pdf': PDF, 'books/PuntTwoSheet.pdf': PDF }, undefined],
  ['never with a cheat sheet', { 'books/Punt cheat sheet.pdf': PDF }, undefined],
])('the owner’s own PDFs are paired %s', async (_, files, name) => {
  const site = await build({ 'books/Punt.pdf': PDF, ...files });
  expect(site.pages.get('/Read/Punt').props.sheet?.href).toBe(name && encodeURI(`/hobby/Read/${name}`));
});

test('a sheet that is named but missing is warned of', async () => {
  const { problems } = await build(book('Punt', 'sheet: Crew'));
  expect(problems).toMatchObject([
    { line: 3, severity: 'warning', message: expect.stringContaining('"Crew"') },
  ]);
});

test('a book’s own roll is found in its chapters, and a world’s in its notes, their embeds and plain pages', async () => {
  const dice = (name) => `dice: { rolls: [{ name: ${name}, dice: [{ name: dry }] }] }`;
  const site = await build({
    ...book('Punt', dice('poling roll')),
    'lore/world.yaml': dice('wading roll'),
    'lore/Ford.md': 'A wading roll, and no poling roll.',
    'lore/Road.md': '![[Ford]]',
    'pages/Notes.md': 'A wading roll.',
  });
  const rollsOn = (path) =>
    [...JSON.stringify(site.pages.get(path).props).matchAll(/"roll","text":"([\w ]+)/g)].map(
      ([, text]) => text,
    );
  expect(rollsOn('/Punt/Book/play')).toEqual(['poling roll', '2d6']);
  for (const path of ['/Fen/Ford', '/Fen/Road', '/Notes']) expect(rollsOn(path)).toEqual(['wading roll']);
});
