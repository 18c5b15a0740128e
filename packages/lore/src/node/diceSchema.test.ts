import { expect, test } from 'vitest';
import { parseWorld } from './parseWorld';

const withRoll = (roll: string) => parseWorld(`dice:\n  rolls:\n    - { name: Poling, ${roll} }`);

test('a roll needs only a name and dice, and counts hits if a die has any', () => {
  expect(
    withRoll('dice: [{ name: dry, hits: 5 }], outcomes: { +1: Yes, -1: No }').value?.dice?.rolls,
  ).toEqual([
    {
      name: 'Poling',
      phrases: ['Poling'],
      score: 'hits',
      dice: [{ name: 'dry', sides: 6, count: 1, hits: 5 }],
      outcomes: { 1: 'Yes', '-1': 'No' },
    },
  ]);
});

test.each([
  ['dice: [{ name: dry, hits: 7 }]', /no such face/],
  ['dice: [{ name: dry }, { name: dry }]', /same name/],
  ['dice: [{ name: dry, count: 4 }], most: 3', /between 1 and 3/],
  ['dice: [{ name: dry }], score: hits', /lowest face that hits/],
  ['dice: [{ name: dry, hits: 5 }], reroll: { name: Wade, as: wet }', /named "wet"/],
  ['dice: [{ name: dry }], outcomes: { 7-9: Partly }', /whole number/],
])('%s is explained', (roll, message) => {
  expect(withRoll(roll).problems).toMatchObject([{ line: 3, message: expect.stringMatching(message) }]);
});

test('a bonus is added to dice, or to none', () => {
  expect(
    ['3d6', 'none', 'lots'].map((dice) => parseWorld(`dice: { bonus: ${dice} }`).problems.length),
  ).toEqual([0, 0, 1]);
});
