import { expect, test } from 'vitest';
import { layOutSheet, tabletopSheets } from './tabletopSheets';

test('every sheet keeps to the limits, and leaves its last cell for the hidden card', () => {
  for (let cards = 1; cards <= 69; cards += 1) {
    const { columns, rows, width, height } = layOutSheet(cards);
    expect([columns >= 2 && columns <= 10, rows >= 2 && rows <= 7, columns * rows > cards]).toEqual([
      true,
      true,
      true,
    ]);
    expect(Math.max(columns * width, rows * height)).toBeLessThanOrEqual(4096);
    expect(width / height).toBeCloseTo(63 / 88, 2);
  }
  expect(layOutSheet(69)).toEqual({ columns: 10, rows: 7, width: 409, height: 571 });
  expect(layOutSheet(1)).toMatchObject({ columns: 2, rows: 2, width: 744 });
});

test('a large deck is split, and tokens and backs are kept out of it', () => {
  const sheets = tabletopSheets([
    { id: 'moth' },
    { id: 'moth-back', isBack: true, frontId: 'moth' },
    { id: 'fen', copies: 98 },
    { id: 'egg', isToken: true },
  ]);
  expect(sheets.map(({ name, faces, backs }) => [name, faces.length, faces[0].id, backs?.[0].id])).toEqual([
    ['Deck 1', 50, 'moth', undefined],
    ['Deck 2', 49, 'fen', undefined],
    ['Tokens', 1, 'egg', undefined],
    ['Double-faced cards', 1, 'moth', 'moth-back'],
  ]);
});
