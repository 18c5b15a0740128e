import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { RecipeIndex } from './RecipeIndex';

it('prerenders the first cards of a long list, and a link to every other recipe', () => {
  const recipes = Array.from({ length: 200 }, (_, index) => ({
    title: `Dal ${index}`,
    href: `/dal/${index}`,
  }));
  const html = renderToString(<RecipeIndex recipes={recipes} />);
  expect(html.match(/View Recipe/g)).toHaveLength(60);
  expect(html.match(/(?<=href=")[^"]+/g)).toEqual(recipes.map(({ href }) => href));
});
