import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hrefOf, pathOf } from './addresses';

it.each([
  ['/hobby/', '/'],
  ['/hobby/index.html', '/'],
  ['/hobby/Recipes', '/Recipes'],
  ['/hobby/Recipes/', '/Recipes'],
  ['/hobby/Recipes.html', '/Recipes'],
  ['/hobby/Recipes/index.html', '/Recipes'],
  ['/hobby/Magic/Modern/Titan%27s%20Nest', "/Magic/Modern/Titan's Nest"],
  ['/hobby/100%', '/100%'],
])('reads %s as %s', (pathname, path) => {
  expect(pathOf('/hobby/', pathname)).toBe(path);
});

it('finds the page again from its address, whatever its file is called', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[A-Z][a-zé#?%&' ]{0,12}$/), (name) => {
      const { pathname } = new URL(hrefOf('/hobby/', `/Recipes/${name}`), 'https://example.org');
      expect(pathOf('/hobby/', pathname)).toBe(`/Recipes/${name}`);
    }),
  );
});
