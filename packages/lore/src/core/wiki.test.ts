import { expect, it } from 'vitest';
import { documentsOf } from '../testing/documents';
import { createWiki } from './wiki';

const [fen, moor, rules] = documentsOf({
  Fen: "---\ntitle: The Great Fen\nlabel: Wetland\n---\n## Heron\n- **Also called:** Reeds, Old Grey\n## Reeds\n## Mère's Pool",
  Moor: '## Reeds\n[[Heron]] and [[old grey]].\n## Peat\n[[Peat]]\n> [!spoiler]\n> [[Heron]]',
  Rules: '## Peat\n## Dice',
});
const wiki = createWiki([fen, moor], [fen, rules]);
const found = (target, from) =>
  wiki.find(target, from).map(({ document, entry }) => `${document.name}#${entry.id}`);

it.each([
  ['the great fen', ['Fen#']],
  ['Wetland', ['Fen#']],
  ['FEN', ['Fen#']],
  ['Old Grey', ['Fen#heron']],
  ['Mere’s  pool', ['Fen#meres-pool']],
  ['Reeds', ['Fen#reeds', 'Moor#reeds']],
  ['Moor#Reeds', ['Moor#reeds']],
  ['constructor', []],
])('finds %s', (target, expected) => {
  expect(found(target)).toEqual(expected);
});

it("prefers a link's own document", () => {
  expect(found('Reeds', moor)).toEqual(['Moor#reeds']);
  expect(found('Peat', rules)).toEqual(['Rules#peat']);
});

it('prefers a heading beside the link to one in a folder below', () => {
  const [draft, places, home] = documentsOf({ 'old/Draft': '## Quay', Places: '## Quay', Home: '[[Quay]]' });
  const [best] = createWiki([draft, places, home]).find('Quay', home);
  expect(best.document).toBe(places);
});

it('lets a chapter link to lore, but not lore to a chapter', () => {
  expect(found('Heron', rules)).toEqual(['Fen#heron']);
  expect(found('Dice', fen)).toEqual([]);
});

it('lists each mention once, leaving out spoilers and the entry itself', () => {
  expect(wiki.mentionsOf(fen.entries[1])).toEqual([{ document: moor, entry: moor.entries[1] }]);
  expect(wiki.mentionsOf(moor.entries[2])).toEqual([]);
});
