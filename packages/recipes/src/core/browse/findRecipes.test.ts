import { expect, it } from 'vitest';
import { listCategories } from './categories';
import { listChoices } from './choices';
import { courseNamed } from './courses';
import { filtersFromQuery, filtersToQuery } from './filters';
import { createRecipeFinder } from './findRecipes';
import { adjustmentToQuery, measuresFromQuery, scaleFromQuery, scaleToQuery } from './scaleQuery';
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
  { title: 'Stew', href: 'stew', category: 'Mains for two', courses: ['dinner'] },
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
  ['course=dinner', ['stew']],
  ['q=supper', ['stew']],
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

it('carries the measures through the URL', () => {
  expect(adjustmentToQuery({ factor: 2, measures: 'us' }).toString()).toBe('scale=2&measures=us');
  expect(adjustmentToQuery({ factor: 1, measures: 'written' }).toString()).toBe('');
  const read = (measures) => measuresFromQuery(new URLSearchParams({ measures }));
  expect(['US', 'metric', 'cubits', ''].map(read)).toEqual(['us', 'metric', undefined, undefined]);
});

it('leaves peanuts out of what is free from nuts', () => {
  const nutty = ['peanuts', 'nuts', 'milk'].map((name) => ({ title: name, href: name, allergens: [name] }));
  const free = (without) =>
    createRecipeFinder(nutty)({ text: '', have: '', without }).map(({ recipe }) => recipe.href);
  expect([free(['nuts']), free(['peanuts'])]).toEqual([['milk'], ['nuts', 'milk']]);
});

it('knows a course by its usual names, and by no others', () => {
  const tags = ['Main Course', 'meals/suppers', 'side-dishes', 'Appetizers', 'Yorkshire pudding', 'Maine'];
  expect(tags.map(courseNamed)).toEqual(['dinner', 'dinner', 'side', 'starter', undefined, undefined]);
});

it('offers only choices that some recipe passes', () => {
  expect(listChoices(recipes)).toMatchObject({
    courses: ['dinner'],
    diets: ['vegan', 'vegetarian'],
    times: [45, 60, 90, 120],
    allergens: ['milk'],
  });
  expect(listChoices(recipes.slice(1))).toMatchObject({
    diets: ['vegetarian'],
    times: [90, 120],
    allergens: [],
  });
});
