import { expect, it } from 'vitest';
import { checkLetters, readOwnFonts } from './fonts';

it('draws Latin, Greek and Cyrillic', () => {
  expect(checkLetters('Łódź, Đà Nẵng, Θήβα, Гавань, Їжак → ½', [])).toEqual([]);
});

it('names the letters and emoji that it cannot draw', () => {
  expect(checkLetters('港口 🐟', []).map(({ message }) => message)).toEqual([
    expect.stringContaining('"港 口"'),
    expect.stringContaining('"🐟"'),
  ]);
});

it('leaves out a font that is none', () => {
  const reported = [];
  const files = () => [{ path: 'Cut.ttf', read: () => Buffer.from('OTTO') }];
  expect(readOwnFonts({ content: { files }, report: ({ path }) => reported.push(path) }, '')).toEqual([]);
  expect(reported).toEqual(['Cut.ttf']);
});
