import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseRecipe } from '../../core/parse/parseRecipe';
import { plainText } from '../../core/richText';
import { readJsonRecipe } from '../formats/jsonRecipe';
import { essenceOf, toMarkdown } from './toMarkdown';

const read = (data) => readJsonRecipe(data, { fallbackTitle: 'Dish' });

const SOUP = {
  name: 'Soup: #2 "best"',
  description: 'Thick and green.',
  recipeYield: 4,
  prepTime: 'PT10M',
  cookTime: 'PT1H5M',
  suitableForDiet: 'VeganDiet',
  keywords: 'soup, quick',
  author: 'A Cook',
  source: 'A [good] Book',
  url: 'https://example.org/a_(b)',
  nutrition: { servingSize: '1 bowl', calories: '200 kcal' },
  tool: ['Blender'],
  notes: 'It freezes.',
  recipeIngredient: ['2 leeks*', 'To serve:', '1 tbsp oil'],
  recipeInstructions: [
    { title: 'Base', text: 'Chop:\n- the green\n- the white' },
    { text: 'Simmer.\nThen blend.' },
  ],
};

it('writes an ordinary file that reads back as the same recipe', () => {
  const recipe = read(SOUP);
  const markdown = toMarkdown(recipe);
  expect(markdown).toContain('\nserves: 4\n');
  expect(markdown).toContain('\n## Ingredients\n\n- 2 leeks\\*\n\n### To serve\n\n- 1 tbsp oil\n');
  expect(parseRecipe(markdown)).toEqual(recipe);
});

it('keeps text as text, whatever it looks like', () => {
  const piece = fc.constantFrom(
    ...'* _ ` [ ] < > # - + 1. 2 : :: ~ $ == {{ }} {% | ^a & ; \\ [[a]] --- é 🍋 https://example.org/a_b'.split(
      ' ',
    ),
    ...[
      'Method',
      'Ingredients',
      'Notes',
      'Serves 4',
      'Step 2',
      'For the top',
      'To serve',
      'Tip',
      'leek',
      'Stir',
      'Cook: 5 min',
      ' ',
      ' ',
      ' ',
    ],
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
  const texts = fc.array(text, { maxLength: 3 });
  fc.assert(
    fc.property(text, texts, texts, text, texts, (name, ingredients, steps, title, notes) => {
      const recipe = read({
        name,
        recipeIngredient: ['1 leek', ...ingredients],
        recipeInstructions: ['Chop the leek.', { title, text: 'Fry it.' }, ...steps],
        notes,
      });
      const again = parseRecipe(toMarkdown(recipe));
      const prose = ({ sections }) => sections.map(({ heading, blocks }) => [heading, plainText(blocks)]);
      expect([essenceOf(again), prose(again)]).toEqual([essenceOf(recipe), prose(recipe)]);
    }),
  );
});
