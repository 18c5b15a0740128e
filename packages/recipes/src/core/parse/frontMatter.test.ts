import { describe, expect, it } from 'vitest';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';

const BODY = '## Ingredients\n- 2 leeks\n## Method\n1. Fry.\n';
const read = (fields: string, more = '') => parseRecipe(`---\n${fields}\n---\n${BODY}\n${more}`);

describe('text that YAML would cut', () => {
  it.each([
    ['title: Chilli #2', { title: 'Chilli #2' }],
    ['title: #1 Chilli', { title: '#1 Chilli' }],
    ['title: &more chilli', { title: '&more chilli' }],
    ['tags: #soup #quick', { tags: ['soup', 'quick'] }],
    ['tags: [#soup, #quick]', { tags: ['soup', 'quick'] }],
    ['tags:\n  - #soup\n#tags: old', { tags: ['soup'] }],
    ['description:\n  Rule one: stir', { description: 'Rule one: stir' }],
    [
      'notes:\n- Use a #10 tin',
      { sections: [{ blocks: [{ items: [[{ content: { text: 'Use a #10 tin' } }]] }] }] },
    ],
    ['serves: 4 #adults\ntitle: "Chilli" # a comment\n# another', { serves: '4', title: 'Chilli' }],
  ])('is kept: %j', (fields, expected) => {
    expect(read(fields)).toMatchObject({ ...expected, warnings: [] });
  });

  it.each(['title: Chilli # 2', 'allergens:\n  - milk # and nuts', 'description: Rule #1: stir'])(
    'is warned of: %j',
    (fields) => {
      expect(read(fields).warnings).toMatchObject([
        { line: 2, message: expect.stringContaining('in quotes') },
      ]);
    },
  );
});

describe('a repeated field', () => {
  it.each([
    ['allergens: nuts', ''],
    ['Allergen: [nuts]\nallergens: none', ''],
    ['', 'Allergens: nuts'],
    ['', '**Allergens:** [[nuts]]'],
    ['', 'allergens:: nuts'],
    ['', '## Allergens\n- nuts\n- milk'],
    ['', '## Notes\nAllergens:\n- nuts'],
    ['', '## Notes\nContains nuts, but is gluten-free.'],
  ])('never loses an allergen: %j %j', (field, more) => {
    expect(read(`allergens: [milk]\n${field}`, more).allergens).toEqual(['milk', 'nuts']);
  });

  it('leaves allergens unknown, and in the text, if one cannot be read', () => {
    const { allergens, warnings, sections } = read('allergens: []', '## Notes\nAllergens: nust');
    expect([allergens, warnings.length, plainText(sections[0]!.blocks)]).toEqual([
      undefined,
      1,
      'Allergens: nust',
    ]);
  });

  it('does not take a mention for the whole list', () => {
    expect(read('', '## Notes\nContains nuts.').allergens).toBeUndefined();
  });

  it('promises the lesser diet', () => {
    expect(read('diet: vegan\ndiet: vegetarian')).toMatchObject({
      diet: 'vegetarian',
      tags: [],
      warnings: [{ line: 3 }],
    });
  });

  it('adds to the tags, and is otherwise warned of', () => {
    expect(read('tags: a\ntags: b\nserves: 2\nserves: 2\nserves: 6')).toMatchObject({
      tags: ['a', 'b'],
      serves: '2',
      warnings: [{ line: 6, message: expect.stringContaining('"6" is left out') }],
    });
  });

  it('loses nothing inside another', () => {
    const { groups, warnings } = parseRecipe(
      '---\ningredients:\n  a:\n  - 1 leek\n  a:\n  - 2 eggs\n---\n1. Fry.',
    );
    expect([JSON.stringify(groups), warnings.length]).toEqual([expect.stringMatching(/1 leek.*2 eggs/), 1]);
  });
});
