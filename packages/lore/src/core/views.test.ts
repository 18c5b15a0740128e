import { describe, expect, it } from 'vitest';
import { atlasOf, ERAS } from '../testing/documents';
import { buildArticle, buildTimeline, loreSearchRecords, summarise } from './index';

const atlas = atlasOf({
  Fen: `See [[Heron]], [[Peat]] and [supper](/Recipes).
## Heron
> [!spoiler] Hushed
> **7 AF:** The heron is a hushed prince.

A patient bird.
## Reeds
**30 AF:** [[Reeds]] are cut.

**5 BF:** Late.`,
  Moor: `## Peat
1. > [!spoiler]
   > Hushed in a list.
## Reeds
- **4 AF:** [[Reeds]] are sown.
- **90 BF:** Early.`,
});
const [fen] = atlas.wiki.pages;

it('gives an article its previews, backlinks and addresses', () => {
  const { entries, lookups } = buildArticle(fen, atlas);
  expect(lookups.previews.Heron).toEqual({
    title: 'Heron',
    context: 'Fen',
    href: '/site/Fen#heron',
    summary: 'A patient bird.',
  });
  expect(lookups.hrefs).toEqual({ '/Recipes': '/site/Recipes' });
  expect(entries[1].mentions).toEqual([{ title: 'Fen', href: '/site/Fen' }]);
});

describe('the timeline', () => {
  const { eras, lookups } = buildTimeline(ERAS, atlas);

  it('runs in time order across pages and eras', () => {
    expect(eras.flatMap(({ events }) => events.map(({ source }) => source.href))).toEqual([
      '/site/Moor#90-bf',
      '/site/Fen#5-bf',
      '/site/Moor#4-af',
      '/site/Fen#30-af',
    ]);
  });

  it('leads each link where it led on its own page', () => {
    const hrefs = eras[1].events.map(({ text }) => lookups.previews[text[0].target].href);
    expect(hrefs).toEqual(['/site/Moor#reeds', '/site/Fen#reeds']);
  });
});

it('makes search records that land on headings', () => {
  expect(loreSearchRecords(atlas)).toContainEqual({
    group: 'Lore',
    title: 'Heron',
    context: 'Fen',
    href: '/site/Fen#heron',
    text: 'A patient bird.',
  });
});

it('keeps spoilers out of previews, the timeline and search', () => {
  expect(JSON.stringify(atlas.wiki.pages)).toMatch(/hushed/i);
  const quoted = [buildArticle(fen, atlas).lookups, buildTimeline(ERAS, atlas), loreSearchRecords(atlas)];
  expect(JSON.stringify(quoted)).not.toMatch(/hushed/i);
});

it.each([
  ['A sentence of seven words ends here. '.repeat(9), /^(A sentence of seven words ends here\. ?){6}$/],
  ['unending '.repeat(40), /^(unending ){25}unending…$/],
])('cuts a long summary at a sentence, or else at a word', (text, expected) => {
  const [document] = atlasOf({ Long: text }).wiki.pages;
  expect(summarise({ document, entry: document.entries[0] })).toMatch(expected);
});
