import { describe, expect, it } from 'vitest';
import { plainText } from '../richText';
import { parseRecipe } from './parseRecipe';

const LIST = '- 2 leeks\n- 300ml stock';
const STEPS = 'Fry the leeks gently.\n\nAdd the stock.';
const NUMBERED = '1. Fry the leeks gently.\n2. Add the stock.';

describe('the same recipe', () => {
  it.each([
    ['no headings', `${LIST}\n\n${STEPS}`],
    ['no heading over the ingredients', `2 leeks\n300ml stock\n## Method\n${STEPS}`],
    ['no heading over the method', `## Ingredients\n${LIST}\n\n${STEPS}`],
    ['headings of its own', `## Gather\n${LIST}\n## Off we go\n${STEPS}`],
    [
      'a heading for each stage',
      `## Ingredients\n${LIST}\n## Prep\n- Fry the leeks gently.\n## Cook\n- Add the stock.`,
    ],
    ['only the ingredients in front matter', `---\ningredients:\n${LIST}\n---\nA soup.\n\n${NUMBERED}`],
    [
      'the keys of schema.org',
      "---\nrecipeIngredient: [2 leeks, 300ml stock]\nrecipeInstructions:\n- {'@type': HowToStep, text: Fry the leeks gently.}\n- {step: 2, desc: Add the stock.}\n---",
    ],
    [
      'shortcodes',
      `{{% ingredients %}}\n${LIST}\n{{% /ingredients %}}\n{{< steps >}}\n${STEPS}\n{{< /steps >}}`,
    ],
    [
      'tabs',
      `=== "Ingredients"\n    - 2 leeks\n    - 300ml stock\n=== "Method"\n(@) Fry the leeks gently.\n(@) Add the stock.`,
    ],
    [
      'HTML checkboxes',
      `<h2>Ingredients</h2>\n<li><label><input type="checkbox">2 leeks</label></li>\n<li>300ml stock</li>\n## Method\n${STEPS}`,
    ],
    [
      'emoji codes and cookware',
      `## Ingredients\n- :herb: 2 leeks\n- 300ml stock\n## Cookware\n- 1 pan\n## Method\n${STEPS}`,
    ],
    [
      "a web page's buttons",
      `Ingredients (2)\n1x 2x 3x\n2 leeks\n300ml stock\nSelect all ingredients\nMethod\n${STEPS}\n\nNutrition\n90 kcal`,
    ],
    ['a row of facts and no headings', `*2 bowls · 1 h*\n\n${LIST}\n\n${STEPS}`],
    ["Obsidian's comments", `## Ingredients\n${LIST} %% or water %%\n## Method\n${STEPS}\n%%\nAsk Jo.\n%%`],
    [
      "a magazine's bare step numbers",
      `Ingredients\n${LIST}\nMethod\n1 Fry the leeks gently.\n2 Add the stock.`,
    ],
    [
      'full stops for empty lines',
      `Ingredients\n2 leeks\n300ml stock\n.\nMethod\n${NUMBERED}\n.\n#soup #vegan`,
    ],
    ['a remark above step 1', `## Ingredients\n${LIST}\n## Method\nThis is quick.\n\n${NUMBERED}`],
    ['plain text in front matter', `---\ningredients: 2 leeks, 300ml stock\nsteps:\n${NUMBERED}\n---`],
    [
      'records from a database',
      `---\ningredients:\n- {original: 2 leeks, name: leek}\n- {id: 7, name: stock, amount: 300ml, note: null}\n---\n${NUMBERED}`,
    ],
    ['a table for a heading', `|| Ingredients |\n|-|-|\n2 | leeks\n300ml | stock\n\n## Method\n${STEPS}`],
  ])('is read with %s', (_, text) => {
    const { groups, steps } = parseRecipe(text);
    expect(groups.map(({ ingredients }) => ingredients)).toEqual([['2 leeks', '300ml stock']]);
    expect(steps).toEqual(['Fry the leeks gently.', 'Add the stock.']);
  });
});

it('reads parts that each have a list and steps', () => {
  const recipe = parseRecipe(
    '# Pie\n## Pastry\n- salt\n- 200g flour\n\nRub in the butter.\n## Filling\n- 3 leeks\n\n1. Soften them.',
  );
  expect(recipe.groups).toEqual([
    { heading: 'Pastry', ingredients: ['salt', '200g flour'] },
    { heading: 'Filling', ingredients: ['3 leeks'] },
  ]);
  expect(recipe.steps).toEqual(['Rub in the butter.', 'Soften them.']);
});

it.each([
  ['# Asparagus Tips', 'Asparagus Tips'],
  ['Date: May\nTitle: Leek soup', 'Leek soup'],
  [
    'This is the soup that we make whenever the garden has more\nleeks than we can give away.',
    'Untitled recipe',
  ],
])('takes the title of %j to be %s', (opening, title) => {
  expect(parseRecipe(`${opening}\n\n## Ingredients\n${LIST}\n## Method\n${STEPS}`).title).toBe(title);
});

it.each(['Note: it freezes well.', 'Source: an aunt', 'Adapted from an aunt', '[^1]:\n    Or water.'])(
  'keeps %j after the steps, and not as one',
  (aside) => {
    const { steps, stepExtras } = parseRecipe(`## Ingredients\n${LIST}\n## Method\n${STEPS}\n\n${aside}`);
    expect(steps).toHaveLength(2);
    expect(plainText(stepExtras[1]!.notes!)).toContain(aside.slice(-5));
  },
);

it('keeps a remark above the groups out of the list', () => {
  const remark = 'Everything here can be swapped for whatever the garden has today';
  const { groups } = parseRecipe(
    `## Ingredients\n${remark}\n\nSoup:\n- 2 leeks\n- Toppings\n  - chives\n  - cream\n## Method\n${STEPS}`,
  );
  expect(groups).toMatchObject([
    { heading: 'Soup', ingredients: ['2 leeks'] },
    { heading: 'Toppings', ingredients: ['chives', 'cream'] },
  ]);
  expect(plainText(groups[0]!.notes!)).toBe(remark);
});

it('joins a wrapped step in front matter that is not quite YAML', () => {
  const { steps } = parseRecipe(
    `---\ningredients:\n${LIST}\nsteps:\n- Fry for about\n5 minutes.\n- Stir.\n---`,
  );
  expect(steps).toEqual(['Fry for about 5 minutes.', 'Stir.']);
});

it("keeps a step's bold title on a line of its own", () => {
  const { steps } = parseRecipe(`## Ingredients\n${LIST}\n## Method\n1. **Soften**\n   Fry the leeks.`);
  expect(steps).toEqual(['Soften\nFry the leeks.']);
});
