import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../art/random';
import { deal, draw, keep, mulligan, putOnBottom } from './sampleHand';

const { between } = createRandom('shuffle');
const random = () => between(0, 999_999) / 1_000_000;

test('a London mulligan deals seven, and takes its price before any draw', () => {
  let game = mulligan(mulligan(deal(60, random), random), random);
  expect(game.hand).toHaveLength(7);

  game = draw(game);
  expect(game).toMatchObject({ isKept: true, toBottom: 2, draws: 0 });

  const [first, second, third] = game.hand;
  game = [first, second, third].reduce(putOnBottom, game);
  expect(game.hand).toHaveLength(5);
  expect(game.library.slice(-2)).toEqual([first, second]);
  expect(draw(game).hand.at(-1)).toBe(game.library[0]);
  expect(mulligan(game, random)).toBe(game);
});

test('no play loses or copies a card', () => {
  const move = fc.constantFrom(
    draw,
    keep,
    (game) => mulligan(game, random),
    (game) => putOnBottom(game, game.hand[0]),
  );
  fc.assert(
    fc.property(fc.nat(12), fc.array(move, { maxLength: 30 }), (size, moves) => {
      const { hand, library, toBottom } = moves.reduce((game, play) => play(game), deal(size, random));
      expect([...hand, ...library].sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
      expect(toBottom).toBeLessThanOrEqual(hand.length);
    }),
  );
});

test('every order is about as likely as any other', () => {
  const counts = {};
  for (let round = 0; round < 6000; round += 1) {
    const order = deal(3, random).hand.join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});
