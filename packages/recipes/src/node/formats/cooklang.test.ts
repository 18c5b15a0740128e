import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RecipeError } from '../../core/parse/recipeError';
import { allIngredients } from '../../core/recipe';
import { readCooklang } from './cooklang';

const read = (text: string) =>
  readCooklang(text, { fallbackTitle: 'Dish', resolveLink: (link) => `to:${link}` });

describe('the list', () => {
  it.each([
    ['@salt and @plain flour{200%g}', ['salt', '200 g plain flour']],
    ['@oil{1/2%tbsp}, then @Oil{1%tbsp}', ['1 1/2 tbsp oil']],
    ['@oil{0.1%l}, then @&oil{0.2%l}', ['0.3 l oil']],
    ['@oil{1%tbsp}, then @oil{50%ml}', ['1 tbsp oil', '50 ml oil']],
    ['@onion{1}(sliced) and @onion{2}(whole)', ['1 onion, sliced', '2 onion, whole']],
    ['@flour{200%g}, then dust with @flour', ['200 g flour']],
    ['@eggs{2-3} and @salt{to taste} and @mace{a pinch}', ['2-3 eggs', 'salt, to taste', 'a pinch mace']],
    ['@?thyme and @-water and @white wine|wine{1%cup}', ['thyme, optional', '1 cup white wine']],
    ['@flour{1%kg}.\n\nKnead the @&(~1)dough{}', ['1 kg flour']],
    ['@./Sauces/Pesto{2} and @water{70%%}', ['2 batches Pesto', '70 % water']],
  ])('of "%s"', (text, lines) => {
    expect(allIngredients(read(`Add ${text}.`))).toEqual(lines);
  });
});

it('says exactly what each step uses, and marks the amounts in it', () => {
  const recipe = read(
    'Fry @oil{1%tbsp} in a #wide pan{} for ~{5%minutes}.\n\nLet it ~rest.\n\nAdd @oil{2%tbsp} and @salt{=1%tsp}.',
  );
  expect(recipe.steps).toEqual([
    'Fry oil (1 tbsp) in a wide pan for 5 minutes.',
    'Let it rest.',
    'Add oil (2 tbsp) and salt (1 tsp).',
  ]);
  expect(Object.values(recipe.stepExtras).map(({ uses }) => uses)).toEqual([
    [{ name: 'oil', amount: '1 tbsp', index: 0 }],
    [],
    [
      { name: 'oil', amount: '2 tbsp', index: 0 },
      { name: 'salt', amount: '1 tsp', index: 1, isFixed: true },
    ],
  ]);
  const marked = recipe.formatted.flatMap(({ text, marks }) =>
    marks.map(({ start, end, isFixed }) => [text.slice(start, end), !!isFixed]),
  );
  expect(marked).toEqual([
    ['1 tsp', true],
    ['1 tbsp', false],
    ['2 tbsp', false],
    ['1 tsp', true],
  ]);
  expect(recipe.sections).toMatchObject([{ heading: 'Equipment' }]);
});

it('keeps sections, notes and signs that mark nothing, and no comment', () => {
  const recipe = read(
    '> An old favourite.\n\n= Dough\nMix @flour{1%kg}. -- Aunt\n\n> Go gently.\n\n== Top ==\nBake @ 200 with @jam{} [- Uncle -] for ~5 minutes, on shelf #2. <!-- Cousin -->',
  );
  expect(recipe).toMatchObject({
    introduction: [{ content: { text: 'An old favourite.' } }],
    groups: [{ heading: 'Dough' }, { heading: 'Top' }],
    steps: ['Mix flour (1 kg).', 'Bake @ 200 with jam for ~5 minutes, on shelf #2.'],
    stepExtras: {
      0: { heading: 'Dough', notes: [{ content: { text: 'Go gently.' } }] },
      1: { heading: 'Top' },
    },
    sections: [],
  });
  expect(JSON.stringify(recipe)).not.toMatch(/Aunt|Uncle|Cousin/);
});

it.each([
  ['>> servings: 2|4\n>> time required: 1h30m', { serves: '2', times: { total: { minutes: 90 } } }],
  ['>> calories: 300%kcal', { nutrition: { rows: [{ name: 'Calories', amount: '300 kcal' }] } }],
  [
    '>> source: A Book <https://example.org/b>',
    { source: { text: 'A Book', marks: [{ href: 'https://example.org/b' }] } },
  ],
  [
    '---\ntitle: Jam\nyield: 500%ml\ncourse: dessert\ndiet: [vegan]\n---',
    { title: 'Jam', makes: '500 ml', tags: ['dessert'], diet: 'vegan' },
  ],
  [
    '---\ntime:\n  prep: 5\n  cook: 1 hour\nsource:\n  name: A Book\n  author: A Cook\n---',
    { times: { prep: { minutes: 5 }, cook: { minutes: 60 } }, source: { text: 'A Book' }, author: 'A Cook' },
  ],
])('reads the metadata %j', (metadata, facts) => {
  expect(read(`${metadata}\nBoil @plums{1%kg}.`)).toMatchObject({ ...facts, steps: ['Boil plums (1 kg).'] });
});

it('names the line and cause of a fault, and reads the next file all the same', () => {
  expect(() => read('---\nserves: 2\n---\nMix.\n\nAdd @milk{1/0%cup}.')).toThrow(
    /^Line 6: .*Division by zero/,
  );
  expect(read('Mix.\n\nAdd @milk{11/2%cups} [- and').warnings.map(({ line }) => line)).toContain(3);
});

it('reads any jumble of its signs, or refuses it in words', () => {
  const piece = fc.constantFrom(
    ...'@ # ~ { } % ( ) = > >> -- [- -] & ? | \\ 1 1/2 é ./ salt :'.split(' '),
    ' ',
    '\n',
    '\n\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      try {
        for (const { text, marks } of read(pieces.join('')).formatted)
          for (const { start, end } of marks) expect(start <= end && end <= text.length).toBe(true);
      } catch (error) {
        if (!(error instanceof RecipeError)) throw error;
      }
    }),
  );
});
