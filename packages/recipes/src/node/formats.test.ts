import { collect } from '@site/engine/testing';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { recipes } from './section';

const picture = await sharp({ create: { width: 8, height: 6, background: 'red', channels: 3 } })
  .png()
  .toBuffer();
const json = (more = {}) =>
  JSON.stringify({ '@type': 'Recipe', name: 'Toast', recipeIngredient: ['1 slice bread'], ...more });

async function build(files, settings = {}) {
  const inFolder = Object.entries(files).map(([path, bytes]) => [`recipes/${path}`, bytes]);
  const site = await collect(
    [recipes({ path: '/Recipes', shoppingList: '/List' })],
    Object.fromEntries(inFolder),
    settings,
  );
  const paths = [...site.pages.keys()].filter((path) => path.startsWith('/Recipes/')).sort();
  return { ...site, paths, props: (key: string) => site.pages.get(`/Recipes/${key}`).props };
}

it('links a Cooklang reference from the top of the collection, and shows the pictures of steps', async () => {
  const { props, problems } = await build({
    'Mains/Pasta.cook': 'Boil @pasta{200%g}.\n\nStir in @./Pesto{50%g}.',
    'Mains/Pasta.png': picture,
    'Mains/Pasta.2.png': picture,
    'Mains/Pesto.cook': 'Pound @rocket.',
    'Pesto.cook': 'Pound @basil.',
  });
  const { recipe, picture: main, pictures } = props('Mains/Pasta');
  expect(recipe.formatted[0]).toMatchObject({
    text: '50 g Pesto',
    marks: [{ href: '/hobby/Recipes/Pesto' }],
  });
  expect(recipe.stepExtras[1].notes[0].content.pictures).toEqual([{ src: 'Pasta.2.png', alt: 'Step 2' }]);
  expect([!!main, Object.keys(pictures), problems]).toEqual([true, ['Pasta.2.png'], []]);
});

it("gives a page to each recipe in a JSON file, and reads Nextcloud's folders as they are", async () => {
  const { paths, props, problems } = await build({
    'All.json': `[${json()}, ${json({ name: 'Cheese toast' })}, ${json({ name: 'Kept back', draft: true })}]`,
    'Rarebit/recipe.json': json(),
    'Rarebit/full.png': picture,
  });
  expect(paths).toEqual(['/Recipes/All/CheeseToast', '/Recipes/All/Toast', '/Recipes/Rarebit']);
  expect([!!props('Rarebit').picture, problems]).toEqual([true, []]);
});

it('names each file that holds no recipe, with its line', async () => {
  const { paths, problems } = await build({
    'a.json': '{\n"name": "Toast"\n"b": 1}',
    'b.json': '{"version":1}',
    'c.cook': '-- To write',
  });
  expect(paths).toEqual([]);
  expect(problems.map(({ file, line, severity }) => `${file}:${line} ${severity}`).sort()).toEqual([
    'recipes/a.json:3 warning',
    'recipes/b.json:1 warning',
    'recipes/c.cook:1 warning',
  ]);
});

const PRIVATE = [
  ['cook', '---\ndraft: true\n---\nToast @bread.', 0],
  ['cook', '>> private: yes\nToast @bread.', 0],
  ['cook', 'Toast @bread.\n\n>> publish: false -- for now', 0],
  ['cook', '-- draft: true\nToast @bread.', 0],
  ['cook', '>> tags: quick, private\nToast @bread.', 1],
  ['json', json({ draft: true }), 0],
  ['json', json({ publish: 'false' }), 0],
  ['json', json({ creativeWorkStatus: 'Draft' }), 0],
  ['json', `{"private": true, "@graph": [${json()}]}`, 0],
  ['json', json({ settings: { public: false } }), 1],
];

it.each(PRIVATE)('keeps a private .%s from visitors: %j', async (extension, text, warnings) => {
  const files = {
    [`Hidden.${extension}`]: text,
    'Hidden.png': picture,
    'Tea.cook': 'Serve with @./Hidden{}.',
  };
  const { paths, published, problems, counts } = await build(files);
  expect([paths, problems.length, counts.private]).toEqual([['/Recipes/Tea'], warnings, 2]);
  expect(await published()).not.toMatch(/bread|Recipes\/Hidden/);
});

it('shows a private recipe, marked, to the owner who asks', async () => {
  const { pages } = await build({ 'Hidden.json': json({ draft: true }) }, { showsPrivate: true });
  expect(pages.get('/Recipes/Hidden').source.isPrivate).toBe(true);
});
