import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitText, LEADING } from './fitText';

const measure = (text: string) => text.length / 2;

test('what fits keeps its size and its own line ends', () => {
  expect(fitText('one two three\n\nfour\n', { width: 40, height: 60 }, 10, measure)).toEqual({
    size: 10,
    lines: ['one two', 'three', '', 'four'],
  });
});

test('a long word is shrunk before it is broken', () => {
  expect(fitText('lamplighter', { width: 50, height: 60 }, 12, measure).lines).toEqual(['lamplighter']);
  expect(fitText('lamplighter', { width: 21, height: 60 }, 7, measure).lines).toEqual(['lampli', 'ghter']);
});

test('every letter is kept, inside the box', () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', 'bcd', 'efghijklmnop', ' ', '\n'),
    maxLength: 15,
    size: 'max',
  });
  fc.assert(
    fc.property(
      texts,
      fc.integer({ min: 20, max: 200 }),
      fc.integer({ min: 25, max: 90 }),
      (text, width, height) => {
        const { size, lines } = fitText(text, { width, height }, 11, measure);
        expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(lines.length * LEADING * size).toBeLessThanOrEqual(height);
        expect(Math.max(...lines.map(measure)) * size).toBeLessThanOrEqual(width + 1e-9);
      },
    ),
    { seed: 1 },
  );
});
