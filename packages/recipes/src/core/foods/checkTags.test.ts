import { expect, it } from 'vitest';
import { evidentAllergens, evidentDiet } from './checkTags';

it.each([
  ['2 tbsp soy sauce', ['gluten', 'soya'], 'vegan'],
  ['100ml crème fraîche', ['milk'], 'vegetarian'],
  ['1 tbsp peanut butter', ['peanuts'], 'vegan'],
  ['400ml coconut milk', [], 'vegan'],
  ['1 butternut squash and 1 eggplant', [], 'vegan'],
  ['50g gram flour', [], 'vegan'],
  ['4 vegetarian sausages', [], 'vegan'],
  ['1 tbsp honey', [], 'vegetarian'],
  ['2 anchovies', ['fish'], undefined],
  ['200g bacon', [], undefined],
])('sees what is in %s', (ingredient, allergens, diet) => {
  expect([evidentAllergens(ingredient), evidentDiet(ingredient)]).toEqual([allergens, diet]);
});
