import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { records } from '../../testing/samples';
import { buildSearchIndex, openSearchIndex } from './searchIndex';

const search = await openSearchIndex(JSON.parse(JSON.stringify(buildSearchIndex(records))));
const plain = (runs) => runs.map(({ text }) => text).join('');
const marks = (runs) => runs.filter(({ isMatch }) => isMatch).map(({ text }) => text);
const titles = (query) => search(query).flatMap(({ results }) => results.map(({ title }) => plain(title)));

describe('search', () => {
  it.each([
    ['a prefix', 'ratat', 'Ratatouille'],
    ['missing accents', 'creme brulee', 'Crème Brûlée'],
    ['a missing apostrophe', 'titans nest', "Titan's Nest"],
    ['one typo', 'vanila', 'Crème Brûlée'],
    ['two typos', 'ratatuile', 'Ratatouille'],
    ['swapped letters', 'meatbalsl', 'Aubergine Meatballs'],
    ['little words between', 'the ring of stones', 'Page 12'],
  ])('takes %s', (_name, query, title) => {
    expect(titles(query)).toEqual([title]);
  });

  it('does not guess at short words, or when a word is found as typed', () => {
    expect(titles('egk')).toEqual([]);
    expect(titles('cream')).toEqual(['Crème Brûlée']);
  });

  it.each([
    ['sol ring', 'Sol Ring'],
    ['cream and egg', 'Crème Brûlée'],
  ])('keeps its results at every letter of "%s"', (query, title) => {
    for (let typed = 3; typed <= query.length; typed++)
      expect(titles(query.slice(0, typed))).toContain(title);
  });

  it('puts a match in a title before one in the text', () => {
    expect(titles('aubergine')).toEqual(['Aubergine Meatballs', 'Ratatouille']);
  });

  it('groups results, and counts those that it does not show', () => {
    const summary = (groups) => groups.map(({ name, total, results }) => [name, total, results.length]);
    expect(summary(search('ring'))).toEqual([
      ['Cards', 6, 4],
      ['Books', 1, 1],
    ]);
    expect(summary(search('sol ring', () => 20))).toEqual([['Cards', 6, 6]]);
  });

  it('quotes the match in context, and hands the word as printed to the book', () => {
    const [result] = search('gaint')[0].results;
    expect(plain(result.excerpt)).toMatch(/^… \w.{10,40} A Giant sleeps .* …$/);
    expect(marks(result.excerpt)).toEqual(['Giant']);
    expect(result.href).toBe('/Book#page=12&search=Giant');
  });

  it('leaves titles whole, whatever is typed', () => {
    const known = records.map(({ title }) => title);
    const query = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('constructor', '__proto__', 'cr', 'sol'),
    );
    fc.assert(
      fc.property(query, (typed) => void expect(known).toEqual(expect.arrayContaining(titles(typed)))),
    );
  });
});
