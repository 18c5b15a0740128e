import { describe, expect, it } from 'vitest';
import { allIngredients } from '../recipe';
import { parseRecipe } from './parseRecipe';
import { RecipeError } from './recipeError';

const SPICES = '- 2 tbsp cumin\n- 1 tsp mace';

describe('a recipe', () => {
  it.each([
    ['a blend', `## Ingredients\n${SPICES}`, 2, []],
    ['a blend with no heading', SPICES, 2, []],
    ['a blend with a remark', `${SPICES}\n\nIt keeps for a year.`, 2, []],
    ['a list in front matter', '---\ningredients: [2 leeks]\n---\nA soup for cold days.', 1, []],
    ['a bare list and a sentence', `${SPICES}\n\nShake well.`, 2, ['Shake well.']],
    ['foods and a sentence', '- bread\n- jam\n\nOne goes on the other.', 2, ['One goes on the other.']],
    ['one food', '- 1kg plums\n\n1. Stew them.', 1, ['Stew them.']],
    ['other recipes', '- [[Leek filling]]\n- [[Pastry]]\n\nFill and bake.', 2, ['Fill and bake.']],
    [
      'steps in the same list',
      `${SPICES}\n- Grind them as finely as you can.`,
      2,
      ['Grind them as finely as you can.'],
    ],
    ['a heading that is the method', 'Marinate overnight:\n- tofu\n- soy sauce', 2, []],
    ['a table', '|Ingredient|Amount|\n|-|-|\n|rice|80g|\n## Ingredients\n## Recipe\n1. boil', 1, ['boil']],
    [
      'prose',
      'Halve a lemon and char it.\n\nServe it warm.',
      0,
      ['Halve a lemon and char it.', 'Serve it warm.'],
    ],
  ])('may be %s', (_, text, count, steps) => {
    const recipe = parseRecipe(text);
    expect([allIngredients(recipe).length, recipe.steps]).toEqual([count, steps]);
  });

  it('keeps what a method says that has no steps', () => {
    const { sections } = parseRecipe(`## Ingredients\n${SPICES}\n## Method\n> As on the jar.`);
    expect(sections).toMatchObject([{ heading: 'Method', blocks: [{ type: 'quote' }] }]);
  });

  it.each([
    [`## Ingredients\n${SPICES}`, []],
    [`## Ingredients\n${SPICES}\n## Method\n1. `, [[4, 'The method has no steps']]],
    ['- 200 kcal\n- 9g protein\n## Method\nFry the leeks gently.', [[1, 'This recipe lists no ingredients']]],
  ])('is warned of a part only if one seems to be missing: %j', (text, expected) => {
    const { warnings } = parseRecipe(text);
    expect(warnings.map(({ line, message }) => [line, message.split(',')[0]])).toEqual(expected);
  });
});

it.each([
  ['Soups', '- [[Leek soup]]\n- [Pea soup](Pea.md)\n\nMore are on their way.'],
  ['Soups', 'Warming things to cook with lentils.\n\n```dataview\nLIST FROM #soup\n```'],
  ['Birthday menu', '- Leek soup\n- Mushroom pie\n\nBake the pie the night before.'],
  ['March', '## Monday\n- rice\n- beans\n## Tuesday\n- eggs\n## Friday\nSoak the beans for the weekend.'],
  ['Shopping list', '- 2 leeks\n- 500g rice'],
  ['Market', '- [ ] 2 leeks\n- [x] 500g rice'],
  ['Measures', '- 1 cup flour = 125g\n- 1 cup sugar = 200g'],
  ['Cheeses', '- Cheddar\n- Feta'],
  ['Ingredients', '## Ingredients\n- [[Flour]]\n- [[Salt]]'],
  ['Blank', '## Ingredients\n- \n## Method\n1. '],
  ['Blank', '# {{title}}\n## Ingredients\n- Ingredient 1\n- <% tp.file.cursor() %>\n## Method\n1. Step one'],
  ['Shelves', '- 4 brackets\n- 12 screws\n\n1. Drill the wall.\n2. Put up the brackets.'],
  ['Forms', '1. Add the date.\n2. Cut and paste the rest.'],
  ['Easter', '## Menu\n- Leek soup\n- Nut roast\n## The day before\nPeel the potatoes and chop the nuts.'],
  ['Camping', '## What you need\n- a tent\n- 2 mats'],
  ['Voyage', `- salt\n- rum\n\n${'The ship sailed on.\n\n'.repeat(21)}`],
  ['Knives', '1. Wash the knife by hand.\n2. Put it back in its block.'],
  ['Pasta tips', '- Add the salt to the water.\n- Cook the pasta briefly.'],
  ['Sunday', 'We had the leek pie again, and it was better cold.'],
])('a note called "%s" is no recipe: %j', (fallbackTitle, text) => {
  expect(() => parseRecipe(text, { fallbackTitle })).toThrow(RecipeError);
});

it.each(['Mock Cream', 'Mocha Icing', 'Mochi', 'Guided Bake', 'Grocery Shop Biscuits'])(
  'takes "%s", a bare list and one paragraph, for a recipe',
  (fallbackTitle) => {
    const method = fallbackTitle.startsWith('Grocery')
      ? 'Beat the butter. Add the sugar.'
      : 'Beat the butter and sugar.';
    expect(parseRecipe(`* 2 T butter\n* 1 t sugar\n\n${method}`, { fallbackTitle }).steps).toEqual([method]);
  },
);
