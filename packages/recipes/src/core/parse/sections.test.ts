import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';

const withIngredients = (text: string) => parseRecipe(`# Pie\n## Ingredients\n${text}\n## Method\nBake.`);
const withMethod = (text: string) => parseRecipe(`# Pie\n## Ingredients\n- 1 pie\n## Method\n${text}`);

describe('ingredient groups', () => {
  it.each([
    ['### Pastry\n- 200g flour\n### Filling\n- 3 leeks', 'Pastry', 'Filling'],
    ['## Pastry\n- 200g flour\n## Filling\n- 3 leeks', 'Pastry', 'Filling'],
    ['**Pastry**\n- 200g flour\n\n**Filling:**\n- 3 leeks', 'Pastry', 'Filling'],
    ['For the pastry:\n200g flour\nFor the filling\n3 leeks', 'For the pastry', 'For the filling'],
    ['- For the pastry:\n- 200g flour\n- **Filling**\n- 3 leeks', 'For the pastry', 'Filling'],
    ['- Pastry\n  - 200g flour\n- Filling\n\t- 3 leeks', 'Pastry', 'Filling'],
    ['PASTRY\n200g flour\n\nFILLING\n3 leeks', 'PASTRY', 'FILLING'],
    ['*Pastry*\n- 200g flour\n\nFilling\n- 3 leeks', 'Pastry', 'Filling'],
    [
      '### Dry ingredients\n- 200g flour\n## Ingredients for the filling\n- 3 leeks',
      'Dry ingredients',
      'For the filling',
    ],
    ['### Pastry\n200g flour\n### Tips of leek\n3 leeks', 'Pastry', 'Tips of leek'],
  ])('are found in %j', (text, first, second) => {
    expect(withIngredients(text).groups).toEqual([
      { heading: first, ingredients: ['200g flour'] },
      { heading: second, ingredients: ['3 leeks'] },
    ]);
  });

  it('take their names from the parts of a dish, as do the steps', () => {
    const part = (name: string) =>
      `## ${name}\n### Ingredients\n- 1 ${name}\n### Method\n1. Make the ${name}.\n`;
    const { groups, stepExtras } = parseRecipe(`# Pie\n${part('Pastry')}${part('Filling')}`);
    expect(groups.map(({ heading }) => heading)).toEqual(['Pastry', 'Filling']);
    expect(stepExtras).toEqual({ 0: { heading: 'Pastry' }, 1: { heading: 'Filling' } });
  });

  it('keep bold ingredients, and those that start with "For"', () => {
    const { groups } = withIngredients('- **Salt**\n- **Pepper**\n- For dusting: flour\n- 1 leek');
    expect(groups).toEqual([{ ingredients: ['Salt', 'Pepper', 'For dusting: flour', '1 leek'] }]);
  });

  it('keep prose apart from the list', () => {
    const [group] = withIngredients('- 1 leek\n\nVary these amounts as much as you like.').groups;
    expect([group!.ingredients, plainText(group!.notes!)]).toEqual([
      ['1 leek'],
      'Vary these amounts as much as you like.',
    ]);
  });
});

describe("a heading's level counts for more than its words", () => {
  it.each(['Advance preparation', 'Preparation', 'To make the day before'])(
    'so "%s" is a group',
    (heading) => {
      expect(withIngredients(`### ${heading}\n- 200g beans\n### On the day\n- 3 leeks`)).toMatchObject({
        groups: [
          { heading, ingredients: ['200g beans'] },
          { heading: 'On the day', ingredients: ['3 leeks'] },
        ],
        steps: ['Bake.'],
      });
    },
  );

  it('within the method and the notes too', () => {
    const recipe = withMethod('### Preparation\n1. Soak.\n## Notes\n### Ingredients\n- Any bean will do');
    expect(recipe).toMatchObject({
      groups: [{ ingredients: ['1 pie'] }],
      stepExtras: { 0: { heading: 'Preparation' } },
    });
    expect(plainText(recipe.sections[0]!.blocks)).toBe('Ingredients Any bean will do');
  });

  it('unless steps follow it', () => {
    expect(parseRecipe('## Ingredients\n- 1 pie\n### Method\n1. Bake.').steps).toEqual(['Bake.']);
  });
});

describe('the method', () => {
  it.each([
    [
      'Rub the butter into the flour until it looks like\nbreadcrumbs. Chill.\n\nBake.',
      ['Rub the butter into the flour until it looks like breadcrumbs. Chill.', 'Bake.'],
    ],
    ['1. Mix:\n   - flour\n   - butter\n2. Bake.', ['Mix:\n• flour\n• butter', 'Bake.']],
    ['1. Mix.\n\n   Do not knead.\n2. Bake.', ['Mix.\nDo not knead.', 'Bake.']],
    [
      '1. **Mix the ingredients:**\n   Use a fork.\n2. **Bake**',
      ['Mix the ingredients: Use a fork.', 'Bake'],
    ],
    [
      '1. **Preparation**\n   - Chop.\n2. **Equipment:**\n   - Oil the tin.',
      ['Preparation\n• Chop.', 'Equipment:\n• Oil the tin.'],
    ],
    ['1. Heat the oven to\n   200. Wait.\n2. Bake.', ['Heat the oven to 200. Wait.', 'Bake.']],
    ['### 1. Mix well\n### 2. Bake', ['Mix well', 'Bake']],
  ])('is read from %j', (text, steps) => {
    expect(withMethod(text).steps).toEqual(steps);
  });

  it('has sub-headings, and carries on after a tip', () => {
    const recipe = withMethod(
      '### Mix the dry ingredients\n1. Sift.\n### Tip\nUse cold hands.\n### Assembly\n2. Fill.\n\n**To serve**\n\nSlice.',
    );
    expect(recipe.steps).toEqual(['Sift.', 'Fill.', 'Slice.']);
    expect(Object.values(recipe.stepExtras).map(({ heading }) => heading)).toEqual([
      'Mix the dry ingredients',
      'Assembly',
      'To serve',
    ]);
    expect(recipe.sections.map(({ heading }) => heading)).toEqual(['Tip']);
  });

  it('keeps a remark or picture with its step', () => {
    const { steps, stepExtras, pictures } = withMethod(
      '1. Mix.\n\n![The dough](dough.jpg)\n\n> Go gently.\n\n2. Bake.\n\nFrom a friend.',
    );
    expect(steps).toEqual(['Mix.', 'Bake.']);
    expect(Object.values(stepExtras).map(({ notes }) => plainText(notes!))).toEqual([
      'Go gently.',
      'From a friend.',
    ]);
    expect(pictures).toEqual([{ src: 'dough.jpg', line: 7 }]);
  });
});

describe('everything else', () => {
  it('is kept, in order', () => {
    const recipe = parseRecipe(
      '# Pie\nWarming.\n## Equipment\n- a tin\n## Ingredients\n- 1 leek\n## Method\nBake.\n## Notes\n### Storing\nFreeze.\n## Wine to drink\nRed.',
    );
    expect(plainText(recipe.introduction)).toBe('Warming.');
    expect(recipe.sections.map(({ heading, blocks }) => [heading, plainText(blocks)])).toEqual([
      ['Equipment', 'a tin'],
      ['Notes', 'Storing Freeze.'],
      ['Wine to drink', 'Red.'],
    ]);
  });

  it('has its formatting beside the plain text, with only safe links', () => {
    const text =
      '## Ingredients\n- **2** [eggs][e] &amp; [stock](Stock.md)\n## Method\n[Go](javascript:go()) <script>on</script>\n\n[e]: https://example.org/e';
    const recipe = parseRecipe(text, {
      resolveLink: (href) => (href === 'Stock.md' ? '/Recipes/Stock' : undefined),
    });
    expect(recipe.steps).toEqual(['Go <script>on</script>']);
    expect(recipe.formatted).toEqual([
      {
        text: '2 eggs & stock',
        marks: [
          { kind: 'strong', start: 0, end: 1 },
          { kind: 'link', href: 'https://example.org/e', start: 2, end: 6 },
          { kind: 'link', href: '/Recipes/Stock', start: 9, end: 14 },
        ],
      },
    ]);
  });

  it('loses no word, however the lines are marked up', () => {
    const shapes = fc.array(
      fc.constantFrom(
        'W',
        'W.',
        'W:',
        '**W**',
        '- W',
        '  - W',
        '- W:',
        '1. W',
        '   W',
        '## W',
        '### W',
        '> W',
        '| W |',
        '',
        '---',
        '## Notes',
      ),
    );
    fc.assert(
      fc.property(shapes, shapes, shapes, (opening, ingredients, method) => {
        let count = 0;
        const lines = [
          '# Pie',
          ...opening,
          '',
          '## Ingredients',
          '- 1 leek',
          ...ingredients,
          '',
          '## Method',
          '1. Bake.',
          ...method,
        ];
        const text = lines
          .join('\n')
          .replaceAll('W', () => `Word${'abcdefghij'[count % 10]}${'abcd'[Math.floor(count++ / 10)]}`);
        const result = JSON.stringify(parseRecipe(text));
        for (const word of text.match(/Word\w+/g) ?? []) expect(result, text).toContain(word);
      }),
      { numRuns: 300 },
    );
  });
});
