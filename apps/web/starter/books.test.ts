import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { collect } from '@site/engine/testing';
import { readBuildSettings } from '@site/engine/tools';
import { readPageTexts } from '@site/pdf-viewer/node';
import { PDFArray, PDFDict, PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { beforeEach, describe, expect, it } from 'vitest';
import config from '../site.config';

const { contentFolder, cacheFolder } = readBuildSettings(
  { SITE_CACHE: process.env.SITE_CACHE },
  join(import.meta.dirname, '..'),
);

const books = [];
/** Notes each book on its way to the reader. */
const bookList = {
  offer({ offers: { addBook } }) {
    return { addBook: (book) => (books.push(book), addBook(book)) };
  },
};

let site;
beforeEach(async () => {
  site ??= await collect([...config.sections, bookList], {}, { contentFolder, cacheFolder });
});

/** Each page's text, in lower case and with straight apostrophes. */
async function pageTexts(pdf) {
  const { value: pages } = await readPageTexts(pdf);
  return pages.map(({ text }) => text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' '));
}

const book = (name) => ({
  ...books.find(({ path }) => path === `/${name}.pdf`),
  bytes: site.assets.get(`/${name}.pdf`).bytes,
});
const entriesOf = (name) => site.pages.get(`/Santryl/${name}`).props.article.entries;
const countWords = (text) => text.match(/\p{L}[\p{L}'-]*/gu)?.length ?? 0;

function innerLinksOn(page) {
  const annotations = page.node.lookupMaybe(PDFName.of('Annots'), PDFArray)?.asArray() ?? [];
  return annotations.filter((ref) => page.doc.context.lookup(ref, PDFDict).has(PDFName.of('Dest'))).length;
}

it('has no errors or warnings', () => {
  // After cards:sync, decks are judged by that day's bans, which no commit decides.
  const isSynced = readFileSync(join(contentFolder, 'decks/cards.json'), 'utf8').includes('"image"');
  const isAboutRules = ({ kind }) => kind === 'decks that break their format’s rules';
  expect(site.problems.filter((problem) => !(isSynced && isAboutRules(problem)))).toEqual([]);
});

describe.each([
  ['Santryl', 24, 8000],
  ['BeyondTheVeil', 12, 4000],
])('%s.pdf', (name, fewestPages, fewestWords) => {
  it('is long enough, with no nearly empty page', async () => {
    const texts = await pageTexts(await book(name).bytes());
    expect(texts.length).toBeGreaterThanOrEqual(fewestPages);
    expect(countWords(texts.join(' '))).toBeGreaterThanOrEqual(fewestWords);
    const pagesOfText = texts.slice(2).filter((text) => !text.startsWith('map of'));
    expect(Math.min(...pagesOfText.map(countWords))).toBeGreaterThan(100);
  });

  it('has an outline, page labels, linked contents and links in its text', async () => {
    const pdf = await PDFDocument.load(await book(name).bytes());
    expect(pdf.catalog.has(PDFName.of('Outlines'))).toBe(true);
    expect(pdf.catalog.has(PDFName.of('PageLabels'))).toBe(true);
    const [, contents, ...text] = pdf.getPages().map(innerLinksOn);
    expect(contents).toBeGreaterThan(20);
    expect(text.filter(Boolean).length).toBeGreaterThan(3);
  });
});

it('leads every entry to the page of the world book that holds its heading', async () => {
  const texts = await pageTexts(await book('Santryl').bytes());
  for (const { title, bookPage } of ['History', 'Faith', 'Gazetteer'].flatMap(entriesOf)) {
    expect(bookPage.href).toBe(`/hobby/Dnd/DndRules#page=${bookPage.page}`);
    expect(texts[bookPage.page - 1]).toContain(title.toLowerCase());
  }
});

it('blanks spoilers in the searchable book, and moves nothing else', async () => {
  const whole = await pageTexts(await book('Santryl').bytes());
  const searchable = await pageTexts(await book('Santryl').searchableBytes());
  expect(whole.join(' ')).toContain('why maun let go');
  expect(searchable.join(' ')).not.toContain('why maun let go');
  expect(searchable).toHaveLength(whole.length);
  searchable.forEach((text, index) => {
    expect(text.split(' ').filter((word) => !whole[index].includes(word))).toEqual([]);
  });
});

it('keeps the contents, the index, footers and chapter numbers out of search', async () => {
  const searchable = await pageTexts(await book('Santryl').searchableBytes());
  expect(searchable[2]).toMatch(/^welcome aboard .*[a-z.]$/);
  expect(searchable[2]).not.toMatch(/welcome aboard$/);
  expect([searchable[1], searchable.at(-1)]).toEqual(['contents', 'index']);
});

it('leads each pin to lore that leads back to the map', () => {
  const { pins } = site.pages.get('/Santryl/Map').props;
  expect(pins.length).toBeGreaterThan(20);
  for (const { href } of pins) {
    const [, name, id] = /\/(\w+)#(.+)/.exec(href);
    const { mapHref } = entriesOf(name).find((entry) => entry.id === id);
    expect(pins.find((pin) => mapHref === `/hobby/Santryl/Map#${pin.id}`).href).toBe(href);
  }
});

it('has a one-page sheet whose labelled fields are all named in the rules', async () => {
  const pdf = await PDFDocument.load(await book('BeyondTheVeilCharacterSheet').bytes());
  const fields = pdf.getForm().getFields();
  const names = fields.map((field) => field.getName());
  expect(pdf.getPageCount()).toBe(1);
  expect(names.slice(0, 10).join()).toBe('Name,Player,Trade,Parlour,Loss,Anchor,Nerve,Hand,Wit,Heart');
  expect(names.filter((name) => name.startsWith('Candle'))).toHaveLength(12);
  expect(fields.filter((field) => !field.acroField.dict.has(PDFName.of('TU')))).toEqual([]);

  const rules = (await pageTexts(await book('BeyondTheVeil').bytes())).join(' ');
  const terms = names.map((name) => name.split(' ')[0].toLowerCase()).filter((term) => term !== 'notes');
  expect(terms.filter((term) => !rules.includes(term))).toEqual([]);
});

it('gives the SRD 5.1 its prescribed notice, in print and on the web', async () => {
  const notice =
    'This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC ' +
    'and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the ' +
    'Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.';
  // An address may be broken across lines.
  const squeezed = (text) => text.toLowerCase().replace(/[\s-]/g, '');
  expect(squeezed((await pageTexts(await book('Santryl').bytes())).join(''))).toContain(squeezed(notice));
  expect(await site.searchRecords()).toContainEqual(
    expect.objectContaining({ text: notice, href: '/hobby/Santryl/Book/introduction#legal-notice' }),
  );
});
