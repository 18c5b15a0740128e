import { expect, it } from 'vitest';
import { readSharedList, readSharedMeals } from './sharedLinks';

const recipe = { title: 'Dal', href: '/Recipes/Dal', factor: 1, lines: ['1 onion'] };
const meal = { id: 'a1', day: '2026-03-29', title: 'Dal', href: '/Recipes/Dal', factor: 1 };

it.each([
  'javascript:alert(1)',
  'java\nscript:alert(1)',
  '\u0001javascript:1',
  '//example.org',
  '/\t/example.org',
  '/\\example.org',
])('takes no address that leaves the site: %j', (href) => {
  expect(readSharedList({ recipes: [{ ...recipe, href }, recipe] }).recipes).toEqual([recipe]);
  expect(readSharedMeals({ meals: [{ ...meal, href }, meal] })).toEqual([meal]);
});

it.each([
  { day: '2026-02-30' },
  { id: 'a\r\nURL:x' },
  { factor: 1e9 },
  { title: {} },
  { serves: 4 },
  { href: null },
])('takes no meal with %j', (fault) => {
  expect(readSharedMeals({ meals: [{ ...meal, ...fault }] })).toBeUndefined();
});

it('refuses more than anyone would shop for', () => {
  expect(() => readSharedList({ recipes: [], extras: Array(5000).fill('a') })).toThrow(/too much/);
  expect(() => readSharedList({ recipes: [{ ...recipe, lines: ['a'.repeat(9000)] }] })).toThrow(/too much/);
  expect(() => readSharedMeals({ meals: Array(500).fill(meal) })).toThrow(/too much/);
});
