import { expect, it } from 'vitest';
import { parseRecipe } from '../parse/parseRecipe';
import { recipeJsonLd } from './jsonLd';

it('describes a recipe in the terms of schema.org', () => {
  const recipe = parseRecipe(
    '---\nserves: 2\nprep: 5 min\ncook: 1 hour\ndiet: vegetarian\n---\n# Baked Potato\nCrisp outside and fluffy within. Eat it hot.\n## Ingredients\n- 2 **large** potatoes\n## Method\n1. Bake.\n### To serve\n2. Split.',
  );
  expect(recipeJsonLd(recipe, { url: 'https://example.org/p', image: 'https://example.org/p.jpg' })).toEqual({
    '@context': 'https://schema.org',
    '@type': 'Recipe',
    name: 'Baked Potato',
    description: 'Crisp outside and fluffy within.',
    url: 'https://example.org/p',
    image: 'https://example.org/p.jpg',
    recipeYield: ['2', '2 servings'],
    prepTime: 'PT5M',
    cookTime: 'PT1H',
    totalTime: 'PT1H5M',
    suitableForDiet: ['https://schema.org/VegetarianDiet'],
    recipeIngredient: ['2 large potatoes'],
    recipeInstructions: [
      { '@type': 'HowToStep', text: 'Bake.' },
      {
        '@type': 'HowToSection',
        name: 'To serve',
        itemListElement: [{ '@type': 'HowToStep', text: 'Split.' }],
      },
    ],
  });
});

const describeWith = (fields: string) =>
  JSON.parse(
    JSON.stringify(recipeJsonLd(parseRecipe(`---\n${fields}\n---\n## Ingredients\n- 1 egg`), { url: '/' })),
  );

it.each([
  ['makes: 12 buns', ['12', '12 buns']],
  ['serves: 4 to 6', ['4', '4 to 6 servings']],
  ['makes: 2 litres', ['2 litres']],
  ['makes: 2 dozen buns', ['2 dozen buns']],
  ['prep: 5', undefined],
])('gives the yield of "%s"', (fields, recipeYield) => {
  expect(describeWith(fields).recipeYield).toEqual(recipeYield);
});

it.each(['prep', 'cook'])('gives a lone %s time only as the total', (kind) => {
  expect(Object.keys(describeWith(`${kind}: 5 min`)).filter((key) => key.endsWith('Time'))).toEqual([
    'totalTime',
  ]);
});

it('gives the nutrition that the file gives, and no other', () => {
  expect(describeWith('nutrition:\n  per: 1 egg\n  kcal: 70\n  iron: 1 mg').nutrition).toEqual({
    '@type': 'NutritionInformation',
    servingSize: '1 egg',
    calories: '70 kcal',
  });
  expect(describeWith('serves: 1')).not.toHaveProperty('nutrition');
});
