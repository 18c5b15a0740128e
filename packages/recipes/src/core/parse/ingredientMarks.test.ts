import { expect, it } from 'vitest';
import { adjustIngredient, adjustStep } from '../amounts/adjust';
import { allIngredients, formatted } from '../recipe';
import { parseRecipe } from './parseRecipe';

const withStep = (step: string) =>
  parseRecipe(`## Ingredients\n- 3 tbsp olive oil\n- 3 eggs\n- salt\n## Method\n1. ${step}`);

it.each([
  ['Heat @olive oil{2%tbsp} with @salt{}.', 'Heat olive oil (2 tbsp) with salt.'],
  ['Add @salt and @eggs{2}(beaten).', 'Add salt and eggs (2, beaten).'],
  [
    'Warm a #frying pan{} for ~{5%minutes}, then ~rest{1%hour}.',
    'Warm a frying pan for 5 minutes, then 1 hour.',
  ],
  ['Add **@olive oil{1/2%tbsp}**.', 'Add olive oil (1/2 tbsp).'],
])('writes "%s" as words', (step, expected) => {
  expect(withStep(step).steps).toEqual([expected]);
});

it.each([
  'Write to cook@example.com {soon}.',
  'Thank @some_cook and @anna, or @salt.works.',
  'Bake @ 180°C {fan}.',
])('finds no mark in "%s"', (step) => {
  expect(withStep(step)).toMatchObject({ steps: [step] });
  expect(withStep(step).stepExtras).toEqual({});
});

it('ties marks to the list, and warns of one that is not in it', () => {
  const { stepExtras, warnings } = withStep('Heat @oil{2%tbsp} and @mace{}.');
  expect(stepExtras[0]!.uses).toEqual([{ name: 'oil', amount: '2 tbsp', index: 0 }, { name: 'mace' }]);
  expect(warnings).toMatchObject([{ line: 6, message: expect.stringContaining('"mace"') }]);
});

it('leaves no mark raw, wherever it is written', () => {
  const recipe = parseRecipe(
    '---\ndescription: With @oil{}.\n---\nUse good @oil{}.\n\n## Ingredients\n- @oil{2%tbsp}\n## Method\n1. Heat @oil{}.\n## Notes\nOr @ghee{1%tbsp}.',
  );
  expect(JSON.stringify(recipe)).not.toContain('@');
});

it('keeps the list’s line at one size when all of it is marked as fixed', () => {
  const doubled = (step: string) =>
    adjustIngredient(formatted(withStep(step), '3 tbsp olive oil'), { factor: 2, measures: 'written' }).text;
  expect(doubled('Heat @olive oil{=3%tbsp}.')).toBe('3 tbsp olive oil');
  expect(doubled('Heat @olive oil{3%tbsp}.')).toBe('6 tbsp olive oil');
});

it('makes the list from the marks when there is none', () => {
  const recipe = parseRecipe(
    '## Method\n1. Fry @eggs{2} in @oil{1%tbsp}.\n2. Turn the @eggs{} and add @salt{}.',
  );
  expect(allIngredients(recipe)).toEqual(['2 eggs', '1 tbsp oil', 'salt']);
});

it.each([
  ['Give each @eggs{2} and @salt{=1%tsp}.', 'Give each eggs (4) and salt (1 tsp).'],
  ['Beat 2 of the eggs, and cut into 4.', 'Beat 4 of the eggs, and cut into 4.'],
  ['Add 1 egg and half the oil.', 'Add 2 eggs and half the oil.'],
  ['Crack 1 egg into each cup.', 'Crack 1 egg into each cup.'],
])('doubles the counts of ingredients in "%s"', (step, expected) => {
  const recipe = withStep(step);
  expect(adjustStep(formatted(recipe, recipe.steps[0]!), { factor: 2, measures: 'written' }).text).toBe(
    expected,
  );
});
