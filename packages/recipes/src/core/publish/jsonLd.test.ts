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
    recipeYield: '2 servings',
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
