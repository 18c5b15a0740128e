import { expect, test } from 'vitest';
import { neighboursOf, pagesIn, rowOf } from './pageRuns';

test('spreads leave the cover and an even last page alone', () => {
  expect([1, 2, 3, 4].map((page) => pagesIn(rowOf(page, 4, true)))).toEqual([[1], [2, 3], [2, 3], [4]]);
  expect(pagesIn(rowOf(3, 4, false))).toEqual([3]);
});

test('three neighbours on each side are drawn, nearest first, starting where the reader is heading', () => {
  expect(neighboursOf({ first: 10, last: 11 }, 40, true)).toEqual([12, 13, 14, 9, 8, 7]);
  expect(neighboursOf({ first: 2, last: 3 }, 5, false)).toEqual([1, 4, 5]);
});
