import { collect } from '@site/engine/testing';
import { expect, test } from 'vitest';
import { fieldGuide } from '../testing/fieldGuide';
import { reader } from './section';

/** A section that serves the books, and hands each to the reader. */
const shelf = (...books) => ({
  collect(site) {
    for (const book of books) {
      site.addAsset({ path: book.path, bytes: fieldGuide });
      site.offers.addBook({
        title: 'Guide',
        source: 'books/guide.yaml',
        searchableBytes: fieldGuide,
        ...book,
      });
    }
  },
});

test('a book is at its own address, else the one in the route map, else beneath the reader’s', async () => {
  const books = { Fen: { path: '/Fen/Read' }, Moor: { path: '/Moor/Read' } };
  const { pages } = await collect(
    [
      shelf({ path: '/Fen.pdf', readerPath: '/Mine' }, { path: '/moor.pdf' }, { path: '/Sea.pdf' }),
      reader({ path: '/Books', books }),
    ],
    {},
  );
  const paths = [...pages.values()].filter(({ screen }) => screen === 'ReaderScreen').map(({ path }) => path);
  expect(paths).toEqual(['/Mine', '/Moor/Read', '/Books/Sea']);
});

test('a book that is also web pages links to them, and leaves search to them', async () => {
  const books = { Fen: { path: '/Fen/Read', rulesPath: '/Fen/Rules' } };
  const site = await collect(
    [
      shelf({ path: '/Fen.pdf', webPath: '/Fen/Book' }, { path: '/Sea.pdf' }),
      reader({ path: '/Books', books }),
    ],
    {},
  );
  for (const path of ['/Fen/Read', '/Fen/Rules'])
    expect(site.pages.get(path).props.webHref).toBe('/hobby/Fen/Book');
  const searched = (await site.searchRecords()).map(({ href }) => href.split('#')[0]);
  expect([...new Set(searched)]).toEqual(['/hobby/Books/Sea']);
});
