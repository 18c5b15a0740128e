import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawCard } from './drawCard';
import { frameStyleOf } from './frameStyle';
import { curlQuotes, typeset } from './typeset';

const blocks = {
  has: (character) => character < '\u3000',
  shape: (text) => ({
    width: text.length / 2,
    glyphs: [...text].map((_, index) => ({ outline: 'M0 0h500v700H0z', x: index / 2, y: 0 })),
  }),
};
const fonts = { regular: blocks, italic: blocks, bold: blocks };
const draw = (card) => drawCard({ id: 'toad', name: 'Toad', ...card }, { fonts, hasArt: false, footer: '' });
const set = (text, box) => typeset([{ runs: [{ text, isItalic: false }] }], fonts, box, 30);

test.each([
  [{ cost: '{1}{R}' }, 'R'],
  [{ cost: '{B/P}', type: 'Artifact' }, 'B'],
  [{ cost: '{W/U}' }, 'gold'],
  [{ cost: '{2}', type: 'Artifact Creature' }, 'artifact'],
  [{ cost: '{C}', type: 'Creature — Island Dweller' }, 'colourless'],
  [{ type: 'Artifact Land' }, 'land'],
])('%j has the %s frame', (card, kind) => {
  expect(frameStyleOf(card).kind).toBe(kind);
});

test("a land's ribbon shows the colours that it makes, not those that it costs to use", () => {
  expect(
    frameStyleOf({ type: 'Land', rules: '{T}: Add {G} or {U}.\n{R}: Scry 1.' }).ribbonStops,
  ).toHaveLength(2);
});

test('any text fits its box, with nothing left out', () => {
  const words = fc.array(
    fc.integer({ min: 1, max: 60 }).map((length) => 'a'.repeat(length)),
    {
      maxLength: 150,
      size: 'max',
    },
  );
  fc.assert(
    fc.property(words, (list) => {
      const { size, pieces } = set(list.join(' '), { width: 500, height: 250 });
      expect(pieces.map(({ text }) => text)).toEqual(list);
      expect(
        pieces.filter(({ x, width, baseline }) => (x + width) * size > 500 || baseline * size > 250),
      ).toEqual([]);
    }),
  );
});

test('short text keeps its full size, and a symbol stays with its punctuation', () => {
  const { size, pieces } = set('Pay {G}{G}.', { width: 110, height: 250 });
  expect(size).toBe(30);
  expect(pieces.map(({ baseline }) => Math.floor(baseline))).toEqual([0, 1, 1, 1]);
});

test('quotes are curled', () => {
  expect(curlQuotes(`It gains "{T}: It can't say 'no.'"`)).toBe('It gains “{T}: It can’t say ‘no.’”');
});

test('text is never markup', () => {
  const text = '<script>{<b>}&';
  expect(draw({ name: text, type: text, rules: text, flavour: text }).svg).not.toMatch(/<script|<b>|&/);
});

test('warns of tiny text and of characters that it cannot draw', () => {
  expect(draw({ rules: 'Flying' }).warnings).toEqual([]);
  expect(draw({ rules: 'Draw a card. '.repeat(90), flavour: '蛙' }).warnings).toEqual([
    expect.stringContaining('hard to read'),
    expect.stringContaining('lacks: 蛙'),
  ]);
});
