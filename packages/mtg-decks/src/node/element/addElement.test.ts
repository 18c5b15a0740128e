import { gzipSync } from 'node:zlib';
import { collect } from '@site/engine/testing';
import { beforeEach, expect, test } from 'vitest';
import { addElement } from './addElement';

let assets;
const textOf = (start) => assets.find(({ path }) => path.startsWith(`/embed/${start}`)).bytes();

beforeEach(async () => {
  const site = await collect([{ collect: addElement }]);
  assets = [...site.assets.values()].filter(({ path }) => path.startsWith('/embed/'));
});

test('the first load is at most 55 kB gzipped, with the drawing of cards that have no picture', async ({
  annotate,
}) => {
  const first = ['mtg-deck.js', 'mtg-deck/viewer-', 'mtg-deck/DrawnCard-'].map(textOf);
  const bytes = first.reduce((total, text) => total + gzipSync(text).length, 0);
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(55_000);
});

test('no file is kept offline, and none imports the script, whose address may have a query', () => {
  expect(assets.filter(({ offline }) => offline)).toEqual([]);
  for (const { path, bytes } of assets) expect(bytes(), path).not.toContain('../mtg-deck.js');
});

test('the licences of the bundled libraries go with them', () => {
  expect(textOf('mtg-deck.js')).toContain('mtg-deck/LICENCES.txt');
  for (const library of ['preact', 'styled-components', 'stylis']) {
    expect(textOf('mtg-deck/LICENCES.txt')).toMatch(new RegExp(`^${library} \\d.*\\n\\n.*MIT`, 'm'));
  }
});
