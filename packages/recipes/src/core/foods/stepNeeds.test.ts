import { expect, it } from 'vitest';
import { parseRecipe } from '../parse/parseRecipe';
import { allIngredients } from '../recipe';
import { findStepNeeds } from './stepNeeds';

function needs(ingredients: string, ...steps: string[]) {
  const recipe = parseRecipe(`## Ingredients\n${ingredients}\n## Method\n${steps.join('\n\n')}`);
  const lines = allIngredients(recipe);
  return findStepNeeds(recipe).map((step) =>
    step.map(({ index, share }) => (share === 1 ? lines[index] : [lines[index], share])),
  );
}

it('tells like-named ingredients apart', () => {
  expect(
    needs(
      '1 tsp ground coriander\n10g fresh coriander\n2 tbsp soy sauce',
      'Scatter the fresh coriander on the sauce.',
      'Add the coriander and soy.',
    ),
  ).toEqual([['10g fresh coriander'], ['1 tsp ground coriander', '2 tbsp soy sauce']]);
});

it('takes a repeated ingredient from the part that the step is about', () => {
  expect(
    needs(
      'Dough:\n200g flour\n1 tsp salt\nSauce:\n1 lime\n¼ tsp salt',
      'Mix the lime and salt.',
      'For the dough, add salt.',
    ),
  ).toEqual([['1 lime', '¼ tsp salt'], ['1 tsp salt']]);
});

it('works out parts and what remains', () => {
  expect(
    needs(
      '4 tbsp oil\n100g feta',
      'Heat 1 tbsp of the oil with most of the feta.',
      'Add half the oil.',
      'Add the remaining oil.',
      'Pour off the oil.',
    ),
  ).toEqual([
    [
      ['4 tbsp oil', 0.25],
      ['100g feta', 'some'],
    ],
    [['4 tbsp oil', 0.5]],
    [['4 tbsp oil', 0.25]],
    [['4 tbsp oil', 'again']],
  ]);
});

it('knows a kind of food by its common name, and leaves the pan’s water alone', () => {
  expect(
    needs(
      '300g penne\n1 red pepper\n1 yellow pepper\n50ml water',
      'Boil the pasta in salted water with the peppers.',
    ),
  ).toEqual([['300g penne', '1 red pepper', '1 yellow pepper']]);
});
