import { collect } from '@site/engine/testing';
import { expect, it } from 'vitest';
import { shelfFile } from '../core/plan/shelfFile';
import { recipes } from './section';

const recipe = (...lines) =>
  `## Ingredients\n${lines.map((line) => `- ${line}\n`).join('')}## Method\nMix it.\n`;
const build = (files, options = {}) =>
  collect([recipes({ path: '/Recipes', shoppingList: '/ShoppingList', ...options })], files);

it('puts the plan at /MealPlan unless told otherwise', async () => {
  const files = { 'recipes/Toast.md': recipe('1 slice bread') };
  expect((await build(files)).pages.has('/MealPlan')).toBe(true);
  const { pages } = await build(files, { mealPlan: '/Week' });
  expect([pages.has('/MealPlan'), pages.get('/Recipes/Toast').props.mealPlanHref]).toEqual([
    false,
    expect.stringMatching(/\/Week$/),
  ]);
});

it('keeps each recipe’s ingredients in the file where the plan looks, and in no page but its own', async () => {
  const names = Array.from({ length: 40 }, (_, at) => `Purée ${at}`);
  const { pages, assets } = await build(
    Object.fromEntries(names.map((name) => [`recipes/${name}.md`, recipe('2 swedes')])),
  );
  const { props } = pages.get('/MealPlan');
  expect([props.shelfCount, JSON.stringify(props).includes('Pur')]).toEqual([2, false]);
  for (const { href } of pages.get('/Recipes').props.recipes) {
    const shelf = JSON.parse(await assets.get(`/recipeIngredients/${shelfFile(href, 2)}`).bytes());
    expect(shelf.find((each) => each.href === href).lines).toEqual(['2 swedes']);
  }
});

it('warns of a circle in the recipes that are in it', async () => {
  const { problems, pages } = await build({
    'recipes/Bread.md': recipe('100g [[Starter]]'),
    'recipes/Starter.md': recipe('20g [[Bread]]'),
    'recipes/Toast.md': recipe('1 batch [[Bread]]'),
  });
  expect(problems.map(({ file }) => file)).toEqual([
    expect.stringMatching(/Bread/),
    expect.stringMatching(/Starter/),
  ]);
  expect(problems[0].message).toContain('Bread → Starter → Bread');
  expect(pages.get('/Recipes/Toast').props.linked).toMatchObject([{ title: 'Bread', batches: 1 }]);
});
