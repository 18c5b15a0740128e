import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect } from '@site/engine/testing';
import { reader } from '@site/pdf-viewer/node';
import { PDFDocument } from '@cantoo/pdf-lib';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { pageTexts } from '../testing/collectLore';
import { worlds } from '../worlds';

const scratch = mkdtempSync(join(tmpdir(), 'edition-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const build = (files, settings) =>
  collect([worlds({ path: '/Fen' }), reader({ path: '/Read' })], files, settings);
/** With no typesetting, as under `dev`. */
const sketch = (files, settings) => build(files, { defersSlowWork: true, ...settings });

const SPELLS = `# Spells
Taught by the [[Heron]]. %% zugzwang %%

## Damp
- **Range:** Touch

${'It drips.\n\n'.repeat(120)}
## Drench
- **Range:** 60 feet

> [!spoiler]
> - **Weakness:** Towels

> [!gm]
> - **Cost:** zugzwang
`;
const FILES = {
  'lore/Birds.md': '## Heron\nA patient bird.',
  'books/Fen/book.yaml':
    'title: The Fen\nchapters: [start.md, ../../lore/Birds.md, spells.md, hush.md, index]',
  'books/Fen/start.md': '# Start\nSee [[Drench]].',
  'books/Fen/spells.md': SPELLS,
  'books/Fen/hush.md': '---\nprivate: true\n---\n# Zugzwang',
  'books/Guide/book.yaml': 'title: Guide\nchapters: [../../lore/Birds.md, ../Fen/start.md]',
};

function turnsFrom(site, href) {
  const next = site.pages.get(decodeURI(href).replace('/hobby', '')).props.whereabouts.books[0].next;
  return [href, ...(next ? turnsFrom(site, next.href) : [])];
}

describe('a typeset book', () => {
  let site;
  const props = (path) => site.pages.get(path).props;
  beforeEach(async () => {
    site ??= await build(FILES, { cacheFolder: join(scratch, 'built') });
  });

  it('turns through its own chapters and the lore, and makes no page twice', () => {
    expect(site.problems).toEqual([]);
    expect(turnsFrom(site, props('/Fen/Book').startHref)).toEqual(
      ['Book/start', 'Birds', 'Book/spells', 'Book/A-Z'].map((path) => `/hobby/Fen/${path}`),
    );
    expect([...site.pages.keys()].filter((path) => /Birds|start/.test(path))).toEqual([
      '/Fen/Birds',
      '/Fen/Book/start',
    ]);
    expect(
      props('/Fen/Birds').whereabouts.books.map(({ book, previous }) => [book.title, previous?.title]),
    ).toEqual([
      ['The Fen', 'Start'],
      ['Guide', undefined],
    ]);
  });

  it('previews links between chapters and to the lore', () => {
    expect(props('/Fen/Book/start').article.lookups.previews.Drench.href).toBe(
      '/hobby/Fen/Book/spells#drench',
    );
    expect(props('/Fen/Book/spells').article.lookups.previews.Heron.summary).toBe('A patient bird.');
  });

  it('links each section and chapter to the page that holds its heading, in each book', async () => {
    const texts = await pageTexts(await site.assets.get('/Fen.pdf').bytes());
    const sections = ['/Fen/Birds', '/Fen/Book/spells'].flatMap((path) => props(path).article.entries);
    for (const { title, bookPage } of [...sections, ...props('/Fen/Book').chapters]) {
      expect(bookPage.href).toBe(`/hobby/Read/Fen#page=${bookPage.page}`);
      expect(texts[bookPage.page - 1]).toContain(title.toLowerCase());
    }
    expect(sections.at(-1).bookPage.page).toBeGreaterThan(sections.at(-2).bookPage.page);
    expect(sections[1].bookPage.others).toEqual([
      { book: 'Guide', page: 3, href: '/hobby/Read/Guide#page=3' },
    ]);
  });

  it('is searched once, as web pages that offer the PDF', async () => {
    const records = await site.searchRecords();
    expect(records.filter(({ text }) => /patient bird|60 feet/.test(text))).toMatchObject([
      {
        href: '/hobby/Fen/Birds#heron',
        alternative: { label: 'World book, page 4', href: '/hobby/Read/Fen#page=4' },
      },
      { href: '/hobby/Fen/Book/spells#drench', group: 'Books', context: 'The Fen · Spells' },
    ]);
  });

  it('keeps private text out of everything, and spoilers out of search and lists', async () => {
    expect(await site.published()).not.toMatch(/zugzwang|hush/i);
    expect(JSON.stringify(props('/Fen/Book/spells'))).toContain('Towels');
    expect(JSON.stringify([await site.searchRecords(), props('/Fen/Book/Look-up')])).not.toContain('Towels');
  });

  it('is offered by the reader, the sidebar and the front page', () => {
    expect(props('/Read/Fen').webHref).toBe('/hobby/Fen/Book');
    expect(JSON.stringify(site.site.facts.sidebar)).toContain('"/hobby/Guide/Book"');
    expect(props('/Fen').listing.features[0]).toMatchObject({
      href: '/hobby/Fen/Book',
      alternative: { href: '/hobby/Read/Fen' },
    });
    expect(props('/Fen/Book/spells').whereabouts.books[0].lookUp).toMatchObject({
      href: '/hobby/Fen/Book/Look-up?in=Spells',
      count: 2,
    });
  });
});

it('waits to typeset until the PDF is asked for, and links to its headings by name', async () => {
  const cacheFolder = mkdtempSync(join(scratch, 'deferred-'));
  const site = await sketch(
    { 'books/Eels/book.yaml': 'title: Eels\nchapters: [a.md]', 'books/Eels/a.md': '## Elvers' },
    { cacheFolder },
  );
  await site.site.searchRecords();
  const kept = () => readdirSync(cacheFolder, { recursive: true }).length;
  const before = kept();
  const { context } = await PDFDocument.load(await site.assets.get('/Eels.pdf').bytes());
  expect(kept()).toBeGreaterThan(before);

  const { href, page } = site.pages.get('/Eels/Book/a').props.article.entries[1].bookPage;
  expect(page).toBeUndefined();
  const name = new URLSearchParams(href.slice(href.indexOf('#') + 1)).get('nameddest');
  expect(context.enumerateIndirectObjects().join()).toContain(`(${name})`);
});

it('makes a vault a book with no page but its contents', async () => {
  const notes = {
    'worlds/Moor/1 Start.md': 'First.',
    'worlds/Moor/2 Places/Tarn.md': 'Cold.',
    'worlds/Moor/2 Places/Tor.md': 'Tall.',
  };
  const bare = await sketch(notes);
  const site = await sketch({ ...notes, 'worlds/Moor/book.yaml': 'title: The Moor\nchapters: [.]' });
  expect([...site.pages.keys()].filter((path) => !bare.pages.has(path)).sort()).toEqual([
    '/Moor/Book',
    '/Read/Moor',
  ]);
  const { chapters, startHref } = site.pages.get('/Moor/Book').props;
  expect(chapters[1]).toMatchObject({
    number: 2,
    title: 'Places',
    sections: [{ title: 'Tarn' }, { title: 'Tor' }],
  });
  expect(turnsFrom(site, startHref)).toHaveLength(3);
});

it('turns to the map and to the notes of another world', async () => {
  const site = await sketch({
    'lore/Birds.md': '## Heron',
    'lore/map.yaml': 'title: Chart\nsize: 400 x 200\nplaces:\n  - { name: Heron, at: "9,9" }',
    'worlds/Moor/Tor.md': 'Tall.',
    'books/Both/book.yaml': 'title: Both\nchapters: [../../lore/Birds.md, map, ../../worlds/Moor/Tor.md]',
  });
  expect(site.pages.get('/Fen/Map').props.books).toMatchObject([
    { previous: { href: '/hobby/Fen/Birds' }, next: { href: '/hobby/Moor/Tor' } },
  ]);
  expect(site.pages.get('/Moor/Tor').props.article.entries[0].bookPage.book).toBe('Both');
});

it.each([
  ['a note', { 'lore/Book.md': 'Mine.' }, ''],
  ['its reader', {}, 'path: /Fen/Book'],
])('gives way to %s at its address', async (_, files, setting) => {
  const site = await sketch({
    ...files,
    'lore/A.md': 'A.',
    'lore/book.yaml': `title: Fen\nchapters: [A.md]\n${setting}`,
  });
  expect(site.problems).toEqual([]);
  expect(site.pages.get('/Fen/Chapters').screen).toBe('BookScreen');
});

it('lists chapters by the front matter that the book names, but never by a secret', async () => {
  const creature = (cr) => `---\ncr: ${cr}\nlair: zugzwang\nsecret: zugzwang\n---\nIt bites.`;
  const site = await sketch({
    'books/Beasts/book.yaml': 'title: Beasts\nfacts: [cr, secret]\nchapters: [Eel.md, Fish]',
    'books/Beasts/Eel.md': creature(1),
    'books/Beasts/Fish/Pike.md': creature(2),
  });
  const { entries } = site.pages.get('/Beasts/Book/Look-up').props;
  expect(entries.map(({ title, facts }) => [title, facts.map(([, value]) => value)])).toEqual([
    ['Eel', ['1']],
    ['Pike', ['2']],
  ]);
});
