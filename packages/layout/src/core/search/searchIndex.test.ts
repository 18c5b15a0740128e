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
    ['little words between', 'the ring of stones', 'The High Moor'],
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

async function searchOf(...given) {
  const all = given.map(([title, text, more]) => ({ group: 'All', title, text, href: '/', ...more }));
  const find = await openSearchIndex(buildSearchIndex(all));
  return (query) => find(query, () => 20).flatMap(({ results }) => results);
}
const titlesOf = (results) => results.map(({ title }) => plain(title));

describe('matching', () => {
  it.each([
    ['bean', 'beans'],
    ['tomato', 'tomatoes'],
    ['berry', 'berries'],
    ['leaf', 'leaves'],
    ['knife', 'knives'],
    ['torch', 'torches'],
    ['cookie', 'cookies'],
    ['god', 'gods'],
  ])('takes "%s" and "%s" for one word', async (one, many) => {
    const find = await searchOf(['One', `a ${one}`], ['Many', `some ${many}`]);
    for (const query of [one, many]) {
      expect(
        find(query)
          .flatMap(({ excerpt }) => marks(excerpt))
          .sort(),
      ).toEqual([one, many].sort());
    }
  });

  it('takes no word for the plural of another that only looks like it', async () => {
    const find = await searchOf(['A', 'a cane, a glass and a bus'], ['B', 'canes, glas and bu']);
    expect(['glass', 'bus'].flatMap((query) => titlesOf(find(query)))).toEqual(['A', 'A']);
  });

  it('finds a word with or without its hyphen', async () => {
    const find = await searchOf(['Broken', 'a two-handed axe'], ['Mended', 'a twohanded axe']);
    expect(titlesOf(find('two-handed')).sort()).toEqual(['Broken', 'Mended']);
    expect(titlesOf(find('two handed'))).toEqual(['Broken']);
    expect(
      find('twohanded')
        .flatMap(({ excerpt }) => marks(excerpt))
        .sort(),
    ).toEqual(['handed', 'two', 'twohanded']);
  });

  it('guesses only at the word that the site lacks, or at a title', async () => {
    const find = await searchOf(
      ['Woods', 'chopping at last, lost'],
      ['Tasks', 'a list'],
      ['Sol Ring'],
      ['Ladder', 'a rung'],
    );
    expect(find('shopping list')).toEqual([]);
    expect(titlesOf(find('shopping last'))).toEqual(['Woods']);
    expect(titlesOf(find('sol rung'))).toEqual(['Sol Ring']);
  });

  it('allows a short word one slip, and says when it has guessed', async () => {
    expect((await searchOf(['Count', 'two hundred']))('two-handed')).toEqual([]);
    expect(['giant', 'gaint'].map((query) => search(query)[0].isGuess)).toEqual([false, true]);
  });

  it('puts a whole name first, then a whole word of one, and says which name it was', async () => {
    const find = await searchOf(
      ['Maple', 'maple maple map'],
      ['An Old Torn Map of Many Roads'],
      ['Chart of the Fen', '', { aliases: ['Map'] }],
    );
    expect(titlesOf(find('map'))).toEqual(['Chart of the Fen', 'An Old Torn Map of Many Roads', 'Maple']);
    expect(find('map')[0].context).toBe('Map');
  });

  it('puts words that stand together before the same words apart', async () => {
    const find = await searchOf(
      ['Apart', 'handed over two'],
      ['Together', `${'A long way on, '.repeat(9)}a two-handed axe`],
    );
    expect(titlesOf(find('two-handed'))).toEqual(['Together', 'Apart']);
  });

  it('does not search the title of a passage', () => {
    expect(titles('high moor')).toEqual([]);
  });

  it.each([
    ['mother wick', 'Mother%20Wick'],
    ['ring of stone', 'ring%20of%20stones'],
    ['two-handed', 'two-handed'],
    ['mother stones', 'mother'],
  ])('hands "%s" to the book as it is printed', async (query, printed) => {
    const text = 'My mother lit a wick. Then Mother Wick rang the ring of stones, two-handed.';
    const find = await searchOf(['Gods', text, { href: '/Book#page=3', matchParameter: 'search' }]);
    expect(find(query)[0].href).toBe(`/Book#page=3&search=${printed}`);
  });
});
