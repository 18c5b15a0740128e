import fc from 'fast-check';
import { expect, it } from 'vitest';
import { adjustIngredient } from '../amounts/adjust';
import type { Measures } from '../amounts/convert';
import { scaleFromQuery, scaleToQuery } from '../browse/scaleQuery';
import { measurableFoods } from './measurableFoods';

function scaledTo(have: number, text: string, measures: Measures) {
  const [food] = measurableFoods({ groups: [{ ingredients: [text] }] }, measures);
  const factor = scaleFromQuery(scaleToQuery(have / food!.amount));
  return adjustIngredient({ text }, { factor, measures }).text;
}

it.each([
  [16, '250g red lentils', 'us', '2⅓ cups (16 oz) red lentils'],
  [24, '250g kale', 'us', '1½ lb kale'],
  [300, '2 cups flour', 'metric', '300g (2⅓ cups) flour'],
  [333, '8 oz kale', 'metric', '333g kale'],
  [3, '400g tin beans', 'us', '3 x 14 oz tins beans'],
  [7, '100g/3½oz kale', 'us', '7oz kale'],
] as const)('scales to %d of %s', (have, line, measures, expected) => {
  expect(scaledTo(have, line, measures)).toBe(expected);
});

it('says the very ounces that the cook has', () => {
  fc.assert(
    fc.property(fc.integer({ min: 30, max: 440 }), fc.integer({ min: 1, max: 19 }), (grams, ounces) => {
      expect(scaledTo(ounces, `${grams}g kale`, 'us')).toBe(`${ounces} oz kale`);
    }),
  );
});
