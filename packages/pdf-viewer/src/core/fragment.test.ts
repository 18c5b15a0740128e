import fc from 'fast-check';
import { expect, test } from 'vitest';
import { destinationFragment, parseFragment } from './fragment';

test.each([
  ['#page=12&search=giant', { page: 12, search: 'giant' }],
  ['Page=3&Search=%22hill+giants%22', { page: 3, search: 'hill giants' }],
  ['#zoom=150,0,0', { zoom: 1.5 }],
  ['#zoom=99999', { zoom: 10 }],
  ['#zoom=page-width', { zoom: 'page-width' }],
  ['#nameddest=12', { destination: '12' }],
  ['#page=0&search=+&zoom=-5', {}],
  ['#page=two', {}],
  ['#content', {}],
])('%s', (fragment, request) => {
  expect(parseFragment(fragment)).toStrictEqual(request);
});

test('a search for any text survives the trip, and no fragment throws', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      parseFragment(text);
      expect(parseFragment(`#search=${encodeURIComponent(`a${text}z`)}`).search).toBe(`a${text}z`);
    }),
  );
});

test.each([['Giants & co. #2'], [[{ num: 7, gen: 0 }, { name: 'XYZ' }, 50, 560, null]]])(
  'a link to %j survives the trip',
  (destination) => {
    expect(parseFragment(destinationFragment(destination))).toEqual({ destination });
  },
);
