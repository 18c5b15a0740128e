import { seededRandom } from '@site/primitives/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadedDie, POLING } from '../../testing/dice';
import { fairDie } from './fairDie';
import { parseFormula } from './formula';
import { rerollMisses, tellOwn, throwOwn } from './ownRoll';
import { rollFormula, workingOf } from './rollFormula';
import type { OwnRoll } from './types';

function seededDie(seed: number) {
  const random = seededRandom(seed);
  return fairDie(() => random() * 2 ** 32);
}

describe('a fair die', () => {
  test('draws again where the remainder would favour low faces', () => {
    const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
    expect(fairDie(() => draws.shift()!)(6)).toBe(6);
    expect(draws).toEqual([]);
  });

  test('shows each face about equally often', () => {
    const die = seededDie(7);
    const counts = Array(20).fill(0);
    for (let roll = 0; roll < 20_000; roll++) counts[die(20) - 1]++;
    expect(counts).toHaveLength(20);
    // One fair die in a thousand exceeds this chi-squared.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(43.8);
  });
});

describe('a formula', () => {
  test.each([
    ['2d6+3', [4, 2], 9, '4 + 2 + 3'],
    ['D20', [20], 20, '20'],
    ['1d4 − 3', [1], -2, '1 − 3'],
    ['d%', [100], 100, '100'],
    ['d8 + 2d4 - 1d6', [8, 1, 2, 5], 6, '8 + 1 + 2 − 5'],
    ['4d6kh3', [3, 6, 3, 5], 14, '3 + 6 + 3 (dropped) + 5'],
    ['4d6dl1', [1, 6, 3, 5], 14, '1 (dropped) + 6 + 3 + 5'],
    ['2d20kl+1', [17, 4], 5, '17 (dropped) + 4 + 1'],
    ['3d6dh', [2, 6, 3], 5, '2 + 6 (dropped) + 3'],
    ['2d4 × 1,000', [1, 2], 3000, '1 + 2 × 1000'],
    ['4dF', [1, 2, 3, 3], 1, '− 1 + 0 + 1 + 1'],
    ['d66', [4, 2], 42, '42'],
  ])('%s', (text, faces, total, working) => {
    const thrown = rollFormula(parseFormula(text)!, loadedDie(...faces));
    expect([thrown.total, workingOf(thrown)]).toEqual([total, working]);
  });

  test.each(
    '0d6 d0 d06 101d6 60d6+60d6 d1001 2d6kh3 2d6dl2 d6+100001 d6+1x10 2d6r1 6'
      .split(' ')
      .concat(`d6${'+1'.repeat(10)}`, `${'9'.repeat(400)}d6`),
  )('%s is refused', (text) => expect(parseFormula(text)).toBeUndefined());

  test('whatever is read can be rolled, to a whole number', () => {
    const pieces = fc.constantFrom(...'d d d 2 6 10 0 + − x k h l % F ,'.split(' '), ' ');
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 6 }), (parts) => {
        const formula = parseFormula(`2d${parts.join('')}`);
        return !formula || Number.isInteger(rollFormula(formula, seededDie(1)).total);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a game’s own roll', () => {
  const hand = { counts: [2, 1], bonus: 0 };
  const thrown = throwOwn(POLING, hand, loadedDie(4, 5, 1));

  test('counts each kind’s hits, and has no outcome until a need is chosen', () => {
    expect(tellOwn(POLING, hand, thrown)).toEqual({
      title: 'Poling',
      score: '1 hit',
      working: 'dry 4, 5; wet 1',
      notes: ['The eels stir.'],
    });
    expect(tellOwn(POLING, { ...hand, need: 'calm' }, thrown).notes[0]).toBe('You cross.');
  });

  test('far short of the need has the lowest outcome, and says a face’s note once', () => {
    const wet = { counts: [0, 2], bonus: 0, need: 'choppy' };
    const { notes } = tellOwn(POLING, wet, throwOwn(POLING, wet, loadedDie(1, 1)));
    expect(notes).toEqual(['You drift.', 'The eels stir.']);
  });

  test('rolls its misses again as another kind, and keeps its hits and what the misses set off', () => {
    expect(
      tellOwn(POLING, { ...hand, need: 'choppy' }, rerollMisses(POLING, thrown, loadedDie(4, 6))),
    ).toEqual({
      title: 'Poling, choppy, Wade',
      score: '3 hits',
      working: 'dry 5; wet 4, 6',
      notes: ['You glide.', 'You are soaked.', 'The eels stir.'],
    });
  });

  test.each([
    ['total', '9', 'Partly.'],
    ['highest', '4', 'No.'],
  ] as const)('can be scored by its %s', (score, shown, outcome) => {
    const dice = [{ name: 'bone', sides: 6, count: 2 }];
    const roll: OwnRoll = { name: 'Move', score, dice, outcomes: { 10: 'Yes.', 7: 'Partly.', 2: 'No.' } };
    const less = { counts: [2], bonus: -1 };
    expect(tellOwn(roll, less, throwOwn(roll, less, loadedDie(5, 5)))).toMatchObject({
      score: shown,
      working: 'bone 5, 5 − 1',
      notes: [outcome],
    });
  });
});
