import { expect, it } from 'vitest';
import { listCategories } from './categories';
import { filtersFromQuery, filtersToQuery } from './filters';
import { createRecipeFinder } from './findRecipes';
import { scaleFromQuery, scaleToQuery } from './scaleQuery';
import type { KeywordIndex, RecipeSummary } from './summary';

const recipes: RecipeSummary[] = [
  { title: 'Dal', href: 'dal', diet: 'vegan', allergens: [], minutes: 40, category: 'Mains/Pulses' },
  {
    title: 'Crème Gratin',
    href: 'gratin',
    diet: 'vegetarian',
    allergens: ['milk'],
    minutes: 90,
    category: 'Mains',
  },
  { title: 'Stew', href: 'stew', category: 'Mains for two' },
];
const keywords: KeywordIndex = {
  dal: { foods: ['red lentils', 'onion', 'rice vinegar'], text: 'weeknight' },
  gratin: { foods: ['potatoes', 'onions', 'cream', 'aubergine'], text: '' },
  stew: { foods: ['sweet potatoes', 'rice'], text: '' },
};
const finder = createRecipeFinder(recipes, keywords);
const find = (query: string) => finder(filtersFromQuery(new URLSearchParams(query)));

it.each([
  ['q=creme', ['gratin']],
  ['q=lent+week', ['dal']],
  ['q=eggplants', ['gratin']],
  ['diet=vegetarian', ['dal', 'gratin']],
  ['category=mains', ['dal', 'gratin']],
  ['category=Mains/Pulses', ['dal']],
  ['category=Pulses', []],
  ['q=pulses', ['dal']],
  ['diet=vegan', ['dal']],
  ['without=milk', ['dal']],
  ['without=nuts', ['dal', 'gratin']],
  ['time=40', ['dal']],
  ['time=-1&diet=meat&without=toes', ['dal', 'gratin', 'stew']],
  ['have=potato,onions', ['gratin', 'dal', 'stew']],
  ['have=potato onion', ['gratin', 'dal', 'stew']],
  ['have=rice', ['stew', 'dal', 'gratin']],
])('finds %s', (query, hrefs) => {
  expect(find(query).map(({ recipe }) => recipe.href)).toEqual(hrefs);
});

it('says what is in and what is missing', () => {
  expect(find('have=sweet potato')[0]!.pantry).toEqual({ have: ['sweet potatoes'], missing: ['rice'] });
});

it('carries filters through the URL', () => {
  const query = 'q=a+%26+b&diet=vegan&without=egg%2Cnuts&time=45&have=rice%2C+leeks';
  expect(filtersToQuery(filtersFromQuery(new URLSearchParams(query))).toString()).toBe(query);
});

it('carries a scale through the URL, and ignores a useless one', () => {
  expect(scaleFromQuery(scaleToQuery(2 / 3))).toBeCloseTo(2 / 3, 6);
  expect(scaleToQuery(1).toString()).toBe('');
  for (const scale of ['0', '-2', 'x', '1e9', ''])
    expect(scaleFromQuery(new URLSearchParams({ scale }))).toBe(1);
});

it('lists each category before those within it, and counts theirs as its own', () => {
  expect(listCategories(recipes).map(({ name, depth, count }) => [name, depth, count])).toEqual([
    ['Mains', 0, 2],
    ['Pulses', 1, 1],
    ['Mains for two', 0, 1],
  ]);
});
