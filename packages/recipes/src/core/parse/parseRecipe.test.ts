import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { totalMinutes } from '../recipe';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';
import { RecipeError } from './recipeError';

const BODY = '## Ingredients\n\n- 2 eggs\n- 100g flour\n\n## Method\n\n1. Whisk well.\n2. Fry thinly.\n';
const withFields = (fields: string) => parseRecipe(`---\n${fields}\n---\n${BODY}`);
const withOpening = (text: string) => parseRecipe(`# Pancakes\n\n${text}\n\n${BODY}`);

describe('the same recipe', () => {
  it.each(
    Object.entries({
      'in plain Markdown': `# Pancakes\n\n${BODY}`,
      'with front matter': `\n---\ntitle: "Pancakes"\nlayout: post\n---\n# Pancakes\n${BODY}`,
      'with TOML': `+++\ntitle = "Pancakes"\n+++\n${BODY}`,
      'with underlined headings':
        'Pancakes\n====\nIngredients\n---\n* 2 eggs\n* 100g flour\n\nDirections\n---\n1) Whisk well.\n2) Fry thinly.',
      'with bold labels':
        '**Pancakes**\n\n**Ingredients:**\n+ 2 eggs\n+ 100g flour\n\n__Steps__\n- Whisk well.\n- Fry thinly.',
      'as plain text':
        'Pancakes\n\nINGREDIENTS\n2 eggs\n100g flour\n\nINSTRUCTIONS\nWhisk well.\nFry thinly.',
      'with run-in labels': '# Pancakes\nIngredients: 2 eggs, 100g flour\nMethod: Whisk well.\n\nFry thinly.',
      'with odd levels and emoji':
        '### Pancakes ###\n# 🛒 ingredients\n• 2 eggs\n•100g flour\n#### :cook: How to make it\nStep 1: Whisk well.\nStep 2: Fry thinly.',
      'with checkboxes':
        '# Pancakes\n##Ingredients\n- [ ] 2 eggs\n- [x] 100g flour\n##Preparation\n### Step 1\nWhisk well.\n### Step 2\nFry thinly.',
      'with numbered ingredients':
        '# Pancakes\n## You will need\n1. 2 eggs\n2. 100g\n   flour\n## Procedure\n1.Whisk\nwell.\n1.Fry thinly.',
      'in a table':
        '# Pancakes\n## Ingredients\nIngredient | Amount\n--- | ---\neggs | 2\nflour | 100g\n## Method\n**Step 1**\nWhisk well.\n\n**Step 2:** Fry thinly.',
      'in a table with no names':
        '# Pancakes\n## Ingredients\n| | |\n|-|-|\n| 2 | eggs |\n| 100g | flour |\n## Method\n1. Whisk well.\n2. Fry thinly.',
      'in HTML':
        '<h1>Pancakes</h1>\n<h2>Ingredients</h2>\n<ul>\n<li>2 eggs</li>\n<li>100g&nbsp;flour</li>\n</ul>\n<!-- a\nremark -->\n<h2>Method</h2>\n<p>Whisk well.</p>\n\n<p>Fry thinly.</p>',
      'in RecipeMD': '# Pancakes\n\n---\n\n- *2* eggs\n- *100g* flour\n\n---\n\nWhisk well.\n\nFry thinly.',
      'with no method heading':
        '# Pancakes\n## Ingredients\n- 2 eggs\n- 100g flour\n\n1. Whisk well.\n2. Fry thinly.',
      'with the method under another name':
        '# Pancakes\n## Ingredients\n- 2 eggs\n- 100g flour\n## Off we go\n1. Whisk well.\n2. Fry thinly.',
      'with the method first':
        '# Pancakes\n## Method\n1. Whisk well.\n2. Fry thinly.\n## Ingredients\n```\n2 eggs\n100g flour\n```',
      'all in front matter':
        '---\nname: Pancakes\ningredients:\n- 2 eggs\n- {name: flour, amount: 100g}\ndirections:\n  - Whisk well.\n  - Fry thinly.\n---',
      'indented throughout': `# Pancakes\n${BODY}`.replace(/^/gm, '    '),
    }),
  )('%s', (_, text) => {
    const { title, groups, steps, introduction, sections, warnings } = parseRecipe(text);
    expect({ title, groups, steps, rest: [...introduction, ...sections, ...warnings] }).toEqual({
      title: 'Pancakes',
      groups: [{ ingredients: ['2 eggs', '100g flour'] }],
      steps: ['Whisk well.', 'Fry thinly.'],
      rest: [],
    });
  });

  const text = `---\ntitle: Crêpes – “thin”\n---\n${BODY.replace('2 eggs', '1½ eggs')}`;
  it.each(
    Object.entries({
      'a byte order mark and CRLF': Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
      'UTF-16': Buffer.from(`\uFEFF${text}`, 'utf16le'),
      'Windows-1252': Buffer.from(
        text.replace('–', '\x96').replace('“', '\x93').replace('”', '\x94'),
        'latin1',
      ),
    }),
  )('saved with %s', (_, bytes) => {
    expect(parseRecipe(bytes)).toEqual(parseRecipe(text));
  });
});

describe('the title', () => {
  it('may sound like a section', () => {
    expect(parseRecipe(`# Three Ingredients\n${BODY}`).title).toBe('Three Ingredients');
    expect(parseRecipe(`# How to Make Pancakes\nEasily.\n${BODY}`).steps).toHaveLength(2);
  });

  it('falls back when the file has none', () => {
    expect(parseRecipe(BODY, { fallbackTitle: 'Pancakes' }).title).toBe('Pancakes');
  });

  it('survives a colon that is not valid YAML, with a warning', () => {
    expect(withFields('serves: 2\ntitle: Pancakes: the thin kind')).toMatchObject({
      title: 'Pancakes: the thin kind',
      serves: '2',
      warnings: [{ line: 3, severity: 'warning' }],
    });
  });
});

describe('servings and times', () => {
  it.each([
    'servings: 4\nprep_time: 10\ncookTime: PT1H5M',
    'Yield: 4 servings\nPrep Time: 10 mins\ncook-time: 1h5m',
    'serves: 4\ntime: 10 minutes prep + 1 hour 5 minutes cooking',
  ])('are read from %j', (fields) => {
    const recipe = withFields(fields);
    expect([recipe.serves, totalMinutes(recipe)]).toEqual(['4', 75]);
  });

  it.each([
    '- ⏲️ Prep time: 10 min\n- 🍳Cook time: ~65 min\n- 🍽️ Servings: 4',
    '*Serves 4* | **Prep:** 10 min | **Cook:** 55-65 min',
    '**Prep time:** 10 min **Cook time:** 65 min **Serves:** 4',
    '| Serves | Prep | Cook |\n|---|---|---|\n| 4 | 10 min | 65 min |',
    '## Servings\n4\n## Total time\n1 hr 15 min',
    '## Info\n* About 75 minutes\n* 4 servings',
  ])('are lifted out of %j', (text) => {
    const recipe = withOpening(text);
    expect([recipe.serves, totalMinutes(recipe), recipe.introduction]).toEqual(['4', 75, []]);
  });

  it('are noticed in a heading or a sentence', () => {
    expect(parseRecipe(BODY.replace('Ingredients', 'Ingredients (serves 6)'))).toMatchObject({
      serves: '6',
      groups: [{}],
    });
    const recipe = withOpening('A quick supper that serves 2 to 3 people.');
    expect([recipe.serves, plainText(recipe.introduction)]).toEqual([
      '2 to 3',
      'A quick supper that serves 2 to 3 people.',
    ]);
  });

  it('are never taken from a step', () => {
    const recipe = parseRecipe('## Ingredients\n- 1 potato\n## Method\n- Bake: 40 minutes\n- Rest 5 minutes');
    expect([recipe.steps, recipe.times]).toEqual([['Bake: 40 minutes', 'Rest 5 minutes'], {}]);
  });

  it('have no total when one cannot be read', () => {
    expect(totalMinutes(withFields('prep: 10 minutes\nrest: until risen'))).toBeUndefined();
    expect(totalMinutes(withFields('prep: 10 minutes\nrest: overnight'))).toBe(490);
  });
});

describe('diet and allergens', () => {
  it('accepts other names', () => {
    expect(withFields('tags: [Vegetarian, quick]\nallergens: Eggs, wheat and dairy')).toMatchObject({
      diet: 'vegetarian',
      tags: ['quick'],
      allergens: ['egg', 'gluten', 'milk'],
      warnings: [],
    });
  });

  it.each(['title: Pancakes', 'allergens:', 'allergens: [egg, glutne]'])(
    'leaves allergens unknown for %j',
    (fields) => {
      expect(withFields(fields).allergens).toBeUndefined();
    },
  );

  it('warns of an ingredient that contradicts them', () => {
    expect(
      withFields('diet: vegan\nallergens: [egg]').warnings.map(({ line, message }) => [line, message]),
    ).toEqual([
      [7, '"2 eggs" is not usually vegan, but the recipe says that it is.'],
      [8, '"100g flour" usually contains gluten, which is not among the allergens.'],
    ]);
  });
});

describe('a faulty file', () => {
  it.each([
    ['# Toast\n\n## Method\n1. Toast it.', /^Line 1: This file has no ingredients/],
    ['# Toast\n\n## Ingredients\n\n## Method\n1. Toast it.', /^Line 3: This file has no ingredients/],
    ['', /no ingredients[^]*no method/],
  ])('is refused: %j', (text, message) => {
    expect(() => parseRecipe(text)).toThrow(message);
  });

  it('is refused over 1 MB, counted in bytes', () => {
    expect(() => parseRecipe(BODY + 'é'.repeat(500_000))).toThrow(/over 1 MB/);
  });

  it('gets a warning for an ambiguous amount, with its line', () => {
    expect(parseRecipe(BODY.replace('100g', '11/2 cups')).warnings).toEqual([
      { line: 4, severity: 'warning', message: expect.stringContaining('"11/2 cups" is ambiguous') },
    ]);
  });

  it('never causes any other kind of error', () => {
    const lines = fc.constantFrom(
      '---',
      '## Ingredients',
      'Method:',
      '- ',
      '1.',
      '  - x',
      '| a |',
      '|-|',
      '```',
      '> ',
      '**',
      '![](',
      'a: [',
      '===',
      '',
    );
    fc.assert(
      fc.property(fc.array(fc.oneof(lines, fc.string()), { size: 'medium' }), (parts) => {
        try {
          parseRecipe(parts.join('\n'));
        } catch (error) {
          expect(error).toBeInstanceOf(RecipeError);
        }
      }),
    );
  });
});
