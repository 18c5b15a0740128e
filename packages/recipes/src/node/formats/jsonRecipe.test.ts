import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RecipeError } from '../../core/parse/recipeError';
import { findJsonRecipes } from './findJsonRecipes';
import { readJsonRecipe } from './jsonRecipe';

const readAll = (root) =>
  findJsonRecipes(root).map(({ data }) => readJsonRecipe(data, { fallbackTitle: 'Dish' }));
const read = (more) => readAll({ '@type': 'Recipe', recipeIngredient: ['1 leek'], ...more })[0];
const step = (text, more = {}) => ({ '@type': 'HowToStep', text, ...more });

it('finds the recipe in a graph, with the author that it refers to', () => {
  const graph = [
    { '@type': 'Person', '@id': '#cook', name: 'A Cook' },
    { '@type': 'Recipe', name: 'A teaser' },
    {
      '@type': 'WebPage',
      mainEntity: {
        '@type': ['schema:Recipe'],
        name: 'Soup',
        author: { '@id': '#cook' },
        recipeIngredient: '1 leek',
      },
    },
  ];
  expect(readAll({ '@graph': graph })).toMatchObject([{ title: 'Soup', author: 'A Cook' }]);
});

it.each([
  ['Chop.\r\n\r\nFry.', ['Chop.', 'Fry.']],
  ['1. Heat to gas 4. Chop. 2. Fry.', ['Heat to gas 4. Chop.', 'Fry.']],
  [
    '<ol><li>Chop &amp;amp; <b>wash</b>.</li><li>Fry&nbsp;< 5 min.<script>x()</script></li></ol>',
    ['Chop & wash.', 'Fry < 5 min.'],
  ],
  [
    ['Step 1: Chop. <!-- Aunt -->', '1.5 litres will do.'],
    ['Chop.', '1.5 litres will do.'],
  ],
  [
    [
      step('Chop it.', { name: 'Chop it' }),
      step('Fry.', { name: 'The base' }),
      step('Eat.', { name: 'Step 3' }),
    ],
    ['Chop it.', 'The base: Fry.', 'Eat.'],
  ],
])('reads the method %j', (recipeInstructions, steps) => {
  expect(read({ recipeInstructions }).steps).toEqual(steps);
});

it('reads sections, tips and groups', () => {
  const section = (name, ...itemListElement) => ({ '@type': 'HowToSection', name, itemListElement });
  expect(
    read({
      recipeIngredient: ['1 leek', 'For the top:', '&frac12; cup crumbs'],
      recipeInstructions: [
        section('Base', step('Chop.'), { '@type': 'HowToTip', text: 'Finely.' }),
        section('Top', step('Scatter.')),
      ],
    }),
  ).toMatchObject({
    groups: [{ ingredients: ['1 leek'] }, { heading: 'For the top', ingredients: ['½ cup crumbs'] }],
    steps: ['Chop.', 'Scatter.'],
    stepExtras: { 0: { heading: 'Base', notes: [{ content: { text: 'Finely.' } }] }, 1: { heading: 'Top' } },
  });
});

it.each([
  [{ recipeYield: ['12', '12 buns'] }, { serves: undefined, makes: '12 buns' }],
  [{ recipeYield: ['4', '4 to 6 serving(s)'] }, { serves: '4 to 6', makes: undefined }],
  [{ recipeCuisine: 'Welsh', keywords: 'welsh, quick' }, { tags: ['Welsh', 'quick'] }],
  [{ recipeYield: [0, 'N/A'] }, { serves: undefined, makes: undefined }],
  [
    { prepTime: 'P0Y0M0DT0H20M0.000S', cookTime: 'PT1.5H' },
    { times: { prep: { minutes: 20 }, cook: { text: '1 hr 30 min' } } },
  ],
  [
    { suitableForDiet: ['https://schema.org/VegetarianDiet', 'VeganDiet', 'GlutenFreeDiet'] },
    { diet: 'vegan', tags: ['gluten-free'], allergens: undefined, warnings: [] },
  ],
  [{ url: 'javascript:x()' }, { source: undefined }],
  [{ url: 'https://example.org/?a=1&region=2' }, { source: { text: 'https://example.org/?a=1&region=2' } }],
  [{ nutrition: { '@type': 'NutritionInformation', fatContent: null } }, { nutrition: undefined }],
])('reads %j', (given, facts) => {
  expect(read(given)).toMatchObject(facts);
});

it('takes a time of nought for none', () => {
  expect(read({ prepTime: 'PT0H0M', cookTime: null }).times).toEqual({});
});

it("reads Mealie's parts, and adds no amount to a whole line", () => {
  const recipe_ingredient = [
    {
      title: 'Base',
      quantity: 1.5,
      unit: { name: 'cup', plural_name: 'cups' },
      food: { name: 'rice' },
      note: 'rinsed',
    },
    { quantity: 1, note: '2 leeks', disable_amount: true },
    { quantity: 0, food: { name: 'salt' } },
  ];
  expect(
    readAll({ name: 'Rice', slug: 'rice', recipe_ingredient, nutrition: { sodium_content: '9' } }),
  ).toMatchObject([
    {
      groups: [{ heading: 'Base', ingredients: ['1½ cups rice, rinsed', '2 leeks', 'salt'] }],
      nutrition: { rows: [{ name: 'Sodium', amount: '9 mg' }] },
    },
  ]);
});

it('reads values of any shape, or refuses them in words', () => {
  const names =
    'name description recipeIngredient recipeInstructions recipeYield prepTime nutrition image author notes url keywords suitableForDiet'.split(
      ' ',
    );
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 3 })), (data) => {
      try {
        expect(JSON.stringify(read(data))).not.toContain('[object');
      } catch (error) {
        if (!(error instanceof RecipeError)) throw error;
      }
    }),
  );
});
