import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsSeenBy, drawOdds, formatOdds } from './drawOdds';

function choose(from, count) {
  let ways = count < 0 || count > from ? 0n : 1n;
  for (let index = 0; index < count; index += 1) ways = (ways * BigInt(from - index)) / BigInt(index + 1);
  return ways;
}

test('agrees with counting every hand', () => {
  fc.assert(
    fc.property(fc.nat(40), fc.nat(99), fc.nat(27), fc.nat(6), (copies, others, drawn, atLeast) => {
      const library = copies + others;
      const seen = Math.min(drawn, library);
      let hands = 0n;
      for (let held = atLeast; held <= seen; held += 1)
        hands += choose(copies, held) * choose(others, seen - held);
      expect(drawOdds({ library, copies, seen: drawn, atLeast })).toBeCloseTo(
        Number(hands) / Number(choose(library, seen)),
        12,
      );
    }),
  );
});

test('a four-of is in 39.9% of opening hands', () => {
  expect(formatOdds(drawOdds({ library: 60, copies: 4, seen: cardsSeenBy(1, true), atLeast: 1 }))).toBe(
    '39.9%',
  );
  expect(cardsSeenBy(3, false)).toBe(10);
});

test('only a certainty is shown as one', () => {
  expect([0, 0.0001, 0.9999, 1].map(formatOdds)).toEqual(['0%', '<0.1%', '>99.9%', '100%']);
  expect(drawOdds({ library: 60, copies: 54, seen: 7, atLeast: 1 })).toBe(1);
});
