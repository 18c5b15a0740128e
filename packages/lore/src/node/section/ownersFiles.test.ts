import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { afterAll, describe, expect, it } from 'vitest';
import { loreTemplate } from './templates';
import { collectLore, pageTexts } from './testing/collectLore';

const scratch = mkdtempSync(join(tmpdir(), 'lore-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const collect = (files) => collectLore(files, join(scratch, 'cache'));

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: 'teal' } });
const heron = (site) => site.pages.get('/Fenland/Fen').props.article.entries[1];
const served = async (site, path) => Buffer.from(await site.assets.get(path).bytes());

const FEN = { 'lore/Fen.md': '## Heron\nA patient bird.' };
const BOOK = { 'books/Fenland/book.yaml': 'title: Fen\nchapters:\n  - ../../lore/Fen.md' };
const mapWithHeronAt = (at) => `title: Fen\nsize: 400 x 200\nplaces:\n  - { name: Heron, at: "${at}" }`;

it('adds nothing when there is no lore', async () => {
  const site = await collect({});
  expect([...site.pages.keys(), ...site.problems, ...site.books]).toEqual(['/']);
});

it('gives a new file its page and its place in the sidebar, in order', async () => {
  const { create, page } = loreTemplate('/Fenland')({
    title: 'Salt: "A" #1 Story',
    name: 'Salt',
    content: { find: () => undefined },
  });
  const site = await collect({ ...create, 'lore/Zed.md': '---\nlabel: Z\norder: 1\n---' });
  expect(site.problems).toEqual([]);
  expect(
    [...site.pages.values()].flatMap(({ path, listing }) => (listing ? [[path, listing.label]] : [])),
  ).toEqual([
    ['/Fenland/Zed', 'Z'],
    [page, 'Salt: "A" #1 Story'],
  ]);
});

it('warns of every mistake at once, with its file and line, and makes the rest', async () => {
  const { problems, books } = await collect({
    'lore/Fen.md': '## Heron\n\n[[Herron]]\n\n![](heron.png)\n\n![](torn.png)',
    'lore/herons.png': await picture(9, 9).png().toBuffer(),
    'lore/torn.png': 'not a picture',
    'lore/map.yaml': 'title: Fen\nsize: 40 x 20\nplaces:\n  - { name: Egret, at: "9,9" }',
    'books/Fenland/book.yaml': 'title: Fen\nchapters:\n  - ../../lore/Fen.md\n  - rule.md',
    'books/Fenland/rules.md': '',
    'books/Other.pdf': '<html>',
  });
  expect(books.map(({ path }) => path)).toEqual(['/Fenland.pdf']);
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
  expect(problems.map(({ file, line, message }) => `${file}:${line}: ${message}`)).toEqual(
    expect.arrayContaining(
      [
        /^lore\/Fen.md:3: .*Did you mean \[\[Heron]]/,
        /^lore\/map.yaml:4: \[\[Egret]] matches no/,
        /^books\/Fenland\/book.yaml:4: .*Did you mean rules.md/,
        /^lore\/Fen.md:5: .*Did you mean herons.png/,
        /^lore\/torn.png:1: This picture cannot be read/,
        /^books\/Other.pdf:1: This file is not a PDF/,
      ].map((pattern) => expect.stringMatching(pattern)),
    ),
  );
});

it('names the picture that Typst cannot read, and sets the book without it', async () => {
  const drawing =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="gone.png" width="9" height="9"/></svg>';
  const { problems, books } = await collect({
    ...BOOK,
    'lore/Fen.md': '![[a.svg]]',
    'lore/art/a.svg': drawing,
  });
  expect(books).toHaveLength(1);
  expect(problems).toMatchObject([
    { file: 'lore/art/a.svg', severity: 'warning', message: expect.stringContaining('cannot be typeset') },
  ]);
});

it('sets a photograph, and links to lore that is not in the book by its web address', async () => {
  const site = await collect({
    ...BOOK,
    'lore/Fen.md': '![Mist](Mist.WEBP) See [[Peat]].',
    'lore/Moor.md': '## Peat',
    'lore/mist.webp': await picture(900, 300).webp().toBuffer(),
  });
  expect(site.problems).toEqual([]);
  const { context } = await PDFDocument.load(await served(site, '/Fenland.pdf'));
  expect(context.enumerateIndirectObjects().join()).toContain('https://example.org/hobby/Fenland/Moor#peat');
  const [source] = Object.values(site.pages.get('/Fenland/Fen').props.article.lookups.pictures);
  expect(source).toMatchObject({ src: '/hobby/pictures/lore/mist.webp.webp', width: 900, height: 300 });
});

it('typesets again only when a source has changed', async () => {
  // The memos hold parsed notes, which do change.
  const kept = () => readdirSync(scratch, { recursive: true }).filter((name) => !name.includes('memo-'));
  await collect({ ...FEN, ...BOOK });
  const before = kept();
  await collect({ ...FEN, ...BOOK, 'lore/Moor.md': 'Not in the book.' });
  expect(kept()).toEqual(before);
  const changed = await collect({ ...BOOK, 'lore/Fen.md': '## Heron\nA hasty bird.' });
  expect((await pageTexts(await served(changed, '/Fenland.pdf'))).join()).toContain('a hasty bird');
});

it('makes a book of a whole vault, less what is private', async () => {
  const site = await collect({
    'worlds/Moor/book.yaml': 'title: The Moor\nchapters:\n  - .',
    'worlds/Moor/10 End.md': 'Last words.',
    'worlds/Moor/2 Places/Tarn.md': 'A cold tarn, near the [[Tor]] and the [[Lair|dark]].\n\n![[Lair]]',
    'worlds/Moor/2 Places/Tor.md': '---\nheight: Lofty\nsecret: Zugzwang\n---',
    'worlds/Moor/2 Places/Lair.md': '---\ndraft: true\n---\nZugzwang',
    'worlds/Moor/1 Start.md': 'First words.',
  });
  expect(site.problems).toEqual([]);
  const texts = await pageTexts(await served(site, '/Moor.pdf'));
  expect(texts.slice(2)).toEqual(
    [/first words/, /places.*a cold tarn.*lofty/, /last words/].map((words) => expect.stringMatching(words)),
  );
  expect(texts.join()).not.toMatch(/zugzwang|lair/);
  expect(site.pages.get('/Moor/2 Places/Tor').props.article.entries[0].bookPage.page).toBe(4);
});

it('reads books at any depth, and passes over a private chapter in silence', async () => {
  const site = await collect({
    'books/Old/Eels/book.yaml': 'title: Eels\npath: Eels\nchapters: [one.md, two.md]',
    'books/Old/Eels/one.md': 'See [[two|later]].',
    'books/Old/Eels/two.md': '---\nprivate: true\n---\nZugzwang',
  });
  expect(site.problems).toEqual([]);
  expect(site.books).toMatchObject([{ path: '/Old/Eels.pdf', readerPath: '/Eels' }]);
  expect(await pageTexts(await served(site, '/Old/Eels.pdf'))).toHaveLength(3);
});

describe("the owner's finished PDF", () => {
  async function finishedPdf() {
    const pdf = await PDFDocument.create();
    for (let page = 0; page < 5; page++) pdf.addPage();
    return Buffer.from(await pdf.save());
  }

  it.each(['books/Fenland.pdf', 'books/Fenland/fenland.PDF', 'Fenland.pdf'])(
    'is served from %s, with no page links',
    async (path) => {
      const pdf = await finishedPdf();
      const site = await collect({ ...FEN, ...BOOK, [path]: pdf });
      expect(await served(site, '/Fenland.pdf')).toEqual(pdf);
      expect(heron(site).bookPage).toBeUndefined();
    },
  );

  it('has the page links that the owner gives', async () => {
    const positions = { 'books/Fenland.yaml': 'pages:\n  Heron: 4' };
    const site = await collect({ ...FEN, ...positions, 'books/Fenland.pdf': await finishedPdf() });
    expect(heron(site).bookPage).toEqual({ page: 4, href: '/hobby/Dnd/DndRules#page=4' });
  });
});

describe("the owner's finished map", () => {
  const drawn = { ...FEN, 'lore/map.yaml': mapWithHeronAt('10,10') };

  it('is served as it is, with no pins', async () => {
    const png = await picture(400, 200).png().toBuffer();
    const site = await collect({ ...drawn, 'lore/FenlandMap.png': png });
    expect(await served(site, '/FenlandMap.png')).toEqual(png);
    expect(site.pages.get('/Fenland/Map').props.pins).toEqual([]);
    expect(heron(site).mapHref).toBeUndefined();
  });

  it('may be a JPEG, and has the pins that the owner gives', async () => {
    const site = await collect({
      ...drawn,
      'lore/FenlandMap.jpg': await picture(400, 200).jpeg().toBuffer(),
      'lore/FenlandMap.yaml': mapWithHeronAt('100,150'),
    });
    expect(await sharp(await served(site, '/FenlandMap.png')).metadata()).toMatchObject({
      format: 'png',
      width: 400,
    });
    expect(site.pages.get('/Fenland/Map').props.pins).toMatchObject([{ x: 0.25, y: 0.75 }]);
    expect(heron(site).mapHref).toBe('/hobby/Fenland/Map#heron');
    expect(await site.searchRecords()).toContainEqual(expect.objectContaining({ href: heron(site).mapHref }));
  });
});
