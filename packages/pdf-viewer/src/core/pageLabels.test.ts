import { expect, test } from 'vitest';
import { completeLabels, findPage } from './pageLabels';

test('a page with no label gets one that cannot be taken for another page', () => {
  expect(completeLabels(['', 'i', '1', ''], 4)).toEqual(['Cover', 'i', '1', '#4']);
  expect(completeLabels(null, 2)).toEqual(['1', '2']);
  expect(completeLabels(['', ' '], 2)).toEqual(['1', '2']);
});

test.each([
  ['1', 4],
  [' II ', 3],
  ['cover', 1],
  ['#1', 1],
  ['5', 5],
  ['6', undefined],
  ['0', undefined],
  ['1.5', undefined],
  ['', undefined],
])('typing "%s" finds page %s', (typed, page) => {
  expect(findPage(typed, ['Cover', 'i', 'ii', '1', '2'])).toBe(page);
});
