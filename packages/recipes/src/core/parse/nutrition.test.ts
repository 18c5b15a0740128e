import { expect, it } from 'vitest';
import { parseRecipe } from './parseRecipe';

const nutritionOf = (fields: string) => parseRecipe(`---\n${fields}\n---\n## Ingredients\n- 1 egg`).nutrition;

it.each([
  'calories: 70\nfat: 5 g',
  'nutrition:\n  fat: 5 g\n  calories: 70\n  sugar:',
  'nutrition: {"@type": NutritionInformation, calories: 70, fatContent: 5 g}',
  'nutrition:\n  - calories: 70\n  - total_fat: 5 g',
  'Nutritional info: "Calories: 70, Fat 5 g"',
])('reads %j', (fields) => {
  expect(nutritionOf(fields)).toEqual({
    rows: [
      { name: 'Calories', amount: '70' },
      { name: 'Fat', amount: '5 g' },
    ],
  });
});

it('keeps a sentence as it is', () => {
  expect(nutritionOf('nutrition: 70 kcal each')).toEqual({ rows: [], remark: '70 kcal each' });
});

it.each(['sugar: 200g', 'calories:', 'calories: 0\nprotein: 0', 'nutrition: false'])(
  'finds none in %j',
  (fields) => {
    expect(nutritionOf(fields)).toBeUndefined();
  },
);
