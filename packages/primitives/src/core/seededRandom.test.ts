import { expect, test } from 'vitest';
import { seededRandom } from './seededRandom';

test('a seed keeps its numbers, so that what is drawn from them stays the same', () => {
  const next = seededRandom(1);
  expect([next(), next()]).toEqual([0.6270739405881613, 0.002735721180215478]);
});
