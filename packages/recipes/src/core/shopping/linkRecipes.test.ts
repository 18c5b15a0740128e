import { expect, it } from 'vitest';
import { parseRecipe } from '../parse/parseRecipe';
import { batchesFor, linkRecipes } from './linkRecipes';
import { EMPTY_LIST } from './list';
import { mergeItems } from './mergeItems';

it.each([
  ['200g pastry', { makes: '400g' }, 0.5],
  ['1kg pastry', { makes: 'about 500g' }, 2],
  ['2 tbsp pesto', { makes: '1 cup' }, 0.125],
  ['4 flatbreads', { makes: '8 flatbreads' }, 0.5],
  ['4 warm flatbreads, torn', { makes: '8' }, 0.5],
  ['2 servings rice', { serves: '4' }, 0.5],
  ['2 batches pesto', {}, 2],
  ['½ recipe pesto', {}, 0.5],
  ['Half a batch of pesto', {}, 0.5],
  ['A double quantity of pesto', {}, 2],
  ['Pesto', { makes: '200g' }, undefined],
  ['2 tbsp pesto', { makes: '200g' }, undefined],
  ['200g rice', { serves: '4' }, undefined],
  ['100-200g pesto', { makes: '200g' }, undefined],
  ['100g pesto', { makes: '200-300g' }, undefined],
  ['2 servings rice', { serves: '4 to 6' }, undefined],
  ['2 slices bread', { makes: '2 breads' }, undefined],
  ['4 flatbreads', { serves: '8' }, undefined],
  ['500ml stock', { makes: '2 pints' }, undefined],
])('%s of a recipe with %j is %s batches', (line, yields, batches) => {
  expect(batchesFor(line, { title: 'Flatbreads', ...yields })).toBe(batches);
});

function cookbook(files) {
  const recipes = new Map(
    Object.entries(files).map(([name, [makes, ...lines]]) => [
      `/${name}`,
      parseRecipe(
        `# ${name}\n\nMakes ${makes}\n\n## Ingredients\n${lines.map((line) => `- ${line}`).join('\n')}\n## Method\nMix.`,
        {
          resolveLink: (link) => `/${link}`,
        },
      ),
    ]),
  );
  const link = (name) => linkRecipes(`/${name}`, (href) => recipes.get(href));
  function list(name, factor, swapped?) {
    const lines = recipes.get(`/${name}`).groups[0].ingredients;
    const recipe = { title: name, href: '', lines, factor, swapped, linked: link(name).linked };
    return mergeItems({ ...EMPTY_LIST, recipes: [recipe] }).flatMap(({ items }) =>
      items.map(({ text }) => text),
    );
  }
  return { link, list };
}

it('scales what is certain at any depth, takes one batch otherwise, and leaves an alternative to the shopper', () => {
  const { list } = cookbook({
    Pie: ['1 pie', '200g [[Pastry]]', '[[Gravy]]', '100g bought pesto, or our [[Pesto]]'],
    Pastry: ['400g', '300g flour', '100g [[Butter]]'],
    Butter: ['200g', '400ml cream'],
    Gravy: ['500ml', '1 onion'],
    Pesto: ['100g', '50g basil'],
  });
  expect(list('Pie', 3)).toEqual(['1 onion', '300ml cream', '300g bought pesto', '450g flour']);
  expect(list('Pie', 1, [0, 2])).toEqual(['50g basil', '1 onion', '200g pastry']);
});

it('refuses a circle, and keeps the line that would close it', () => {
  const { link, list } = cookbook({
    Bread: ['1 loaf', '100g [[Starter]]'],
    Starter: ['100g', '50g flour', '20g [[Bread]]'],
  });
  expect(link('Bread').refused).toEqual([{ titles: ['Bread', 'Starter', 'Bread'], isCircle: true }]);
  expect(list('Bread', 1)).toEqual(['20g bread', '50g flour']);
});

it('stops short when recipes within recipes multiply', () => {
  const names = Array.from({ length: 9 }, (_, at) => `Mix${at}`);
  const { link } = cookbook(
    Object.fromEntries(
      names.map((name, at) => [
        name,
        ['1 jar', '1g salt', ...names.slice(at + 1).map((next) => `[[${next}]]`)],
      ]),
    ),
  );
  expect(JSON.stringify(link('Mix0').linked).match(/"href"/g)).toHaveLength(20);
});
