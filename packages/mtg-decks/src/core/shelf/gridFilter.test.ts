import { expect, test } from 'vitest';
import { filterFromQuery, filterToQuery, NO_FILTER } from './gridFilter';

test('a filter comes back from an address as it was typed', () => {
  const filter = { colours: ['U', 'R'], isExact: true, card: 'Minsc & Boo ', name: '#1', group: '2013 / GP' };
  expect(filterFromQuery(new URLSearchParams(String(filterToQuery(filter))))).toEqual(filter);
});

test('no filter has no query, and rubbish is no filter', () => {
  expect(String(filterToQuery(NO_FILTER))).toBe('');
  expect(filterFromQuery(new URLSearchParams('colours=xyz&other=1'))).toEqual(NO_FILTER);
});
