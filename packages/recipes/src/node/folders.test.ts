import { collect } from '@site/engine/testing';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { recipes } from './section';

const TOAST = '## Ingredients\n- 1 slice bread\n## Method\nToast it.\n';
const picture = (width = 40, format = 'png') =>
  sharp({ create: { width, height: 20, background: 'red', channels: 3 } })
    .toFormat(format)
    .toBuffer();

async function build(files, settings = {}) {
  const inFolder = Object.entries(files).map(([path, bytes]) => [`recipes/${path}`, bytes]);
  const section = recipes({ path: '/Recipes', shoppingList: '/ShoppingList' });
  const site = await collect([section], Object.fromEntries(inFolder), settings);
  const props = (key: string) => site.pages.get(`/Recipes${key}`)?.props;
  const paths = [...site.pages.keys()].filter((path) => path.startsWith('/Recipes/')).sort();
  return { ...site, props, paths };
}
const toasts = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, TOAST]));

describe('addresses', () => {
  it('follow the folders, as do those of thumbnails, whatever else is added', async () => {
    const two = await build(toasts('Toast.md', 'Tea/Hot/Toast.md'));
    const three = await build(toasts('Toast.md', 'Tea/Hot/Toast.md', 'Breakfast/Toast.md'));
    expect(two.paths).toEqual(['/Recipes/Tea/Hot/Toast', '/Recipes/Toast']);
    expect(three.paths).toEqual(['/Recipes/Breakfast/Toast', ...two.paths]);
    expect([three.assets.has('/recipeThumbnails/Tea/Hot/Toast.jpg'), three.problems]).toEqual([true, []]);
  });

  it.each([
    ['leek-soup/index.md', '/Recipes/leek-soup', 'Leek soup'],
    ['Soups/Leek Soup/README.md', '/Recipes/Soups/Leek Soup', 'Leek Soup'],
    ['index.md', '/Recipes/index-page', 'Index'],
    ['One-Pan Toast.txt', '/Recipes/One-Pan Toast', 'One-Pan Toast'],
    ['Toast.md.txt', '/Recipes/Toast', 'Toast'],
    ['Toast', '/Recipes/Toast', 'Toast'],
    ['2024-01-31-hot-toast.md', '/Recipes/2024-01-31-hot-toast', 'Hot toast'],
  ])('put %s at %s', async (file, path, title) => {
    expect((await build(toasts(file))).pages.get(path)?.title).toBe(title);
  });

  it('go to a Markdown file first, and any other that wants the same is told', async () => {
    const { pages, paths, problems } = await build(toasts('Toast/index.md', 'Toast.txt', 'Toast.md'));
    expect([pages.get('/Recipes/Toast').source.path, paths.length, problems.length]).toEqual([
      'recipes/Toast.md',
      3,
      2,
    ]);
  });
});

it.each([
  [
    ['A.md', 'B.md'],
    [undefined, undefined],
  ],
  [
    ['Book/All/A.md', 'Book/All/B.md'],
    [undefined, undefined],
  ],
  [
    ['Book/A.md', 'Book/side_dishes/Hot/B.md'],
    [undefined, 'Side dishes/Hot'],
  ],
  [
    ['Soups/A/index.md', 'Pies/B/B.md'],
    ['Soups', 'Pies'],
  ],
])('makes categories of the folders of %j', async (files, categories) => {
  const { props } = await build({ ...toasts(...files), 'Templates/New.md': TOAST });
  expect(props('').recipes.map(({ category }) => category)).toEqual(categories);
});

describe('a link', () => {
  const others = {
    ...toasts('Stock.md', 'Soups/Stock.md', 'Pies/Basics/Stock.md', 'Pies/pea-pie/index.md', 'Far/Roux.md'),
    'Soups/Roux.md': `---\ndraft: true\n---\n${TOAST}`,
    'Menu.md': '- [[Stock]]',
  };
  async function follow(link: string) {
    const { props, problems } = await build({ ...others, 'Soups/Leek.md': `See ${link}.\n\n${TOAST}` });
    const [{ content }] = props('/Soups/Leek').recipe.introduction;
    const warnings = problems.filter(({ file }) => file.endsWith('Leek.md'));
    return { text: content.text, href: content.marks?.[0].href, warnings };
  }

  it.each([
    ['[[Stock]]', 'Soups/Stock'],
    ['[[basics/stock#Method|this]]', 'Pies/Basics/Stock'],
    ['[this](../Stock.md)', 'Stock'],
    ['[this](/Pies/Basics/Stock.html)', 'Pies/Basics/Stock'],
    ['[this](../Pies/pea-pie/index.md)', 'Pies/pea-pie'],
    ['![[Pea Pie]]', 'Pies/pea-pie'],
    ['[this](Pea%20Pie.md)', 'Pies/pea-pie'],
  ])('%s leads to %s', async (link, key) => {
    expect(await follow(link)).toMatchObject({ href: `/hobby/Recipes/${key}`, warnings: [] });
  });

  it.each(['Roux', 'Menu', '#Method'])('to %s, which has no page, is plain text', async (name) => {
    expect(await follow(`[[${name}|this]]`)).toEqual({ text: 'See this.', href: undefined, warnings: [] });
  });

  it('to a note not yet written is plain text, with a warning', async () => {
    expect(await follow('[[Gravy]]')).toMatchObject({
      text: 'See Gravy.',
      href: undefined,
      warnings: [{ line: 1, severity: 'warning', message: expect.stringContaining('"Gravy"') }],
    });
  });
});

it.each([
  ['Tea/Toast.md', '', 'Tea/Toast.jfif', 'jpeg'],
  ['Tea/Toast.md', '', 'images/Toast.gif', 'gif'],
  ['Tea/Toast.md', '![[my toast.avif|300]]', 'Attachments/my toast.avif', 'avif'],
  ['Tea/Toast.md', '---\nbanner: "[[my toast.png]]"\n---', 'Tea/pics/my toast.png', 'png'],
  ['Tea/Toast/index.md', '', 'Tea/Toast/featured.png', 'png'],
])('gives %s with %j the picture %s', async (file, opening, path, format) => {
  const { props, problems } = await build({
    [file]: `${opening}\n${TOAST}`,
    [path]: await picture(40, format),
  });
  expect([props('/Tea/Toast').picture?.src, problems]).toEqual(['/hobby/recipeThumbnails/Tea/Toast.jpg', []]);
});

it('leaves out what is no recipe, with a warning each and no error', async () => {
  const strays = {
    'README.md': TOAST,
    'Recipe template.md': TOAST,
    'Soups/index.md': '- [[Toast]]',
    'Z_Templates/New.md': TOAST,
    'huge.txt': 'a'.repeat(1_000_001),
  };
  const { paths, problems } = await build({ ...strays, 'Toast.md': TOAST });
  expect(paths).toEqual(['/Recipes/Toast']);
  expect(problems.map(({ file, severity }) => [file, severity]).sort()).toEqual(
    Object.keys(strays).map((path) => [`recipes/${path}`, 'warning']),
  );
});

describe('private text', () => {
  const files = async () => ({
    'Toast.md': `---\ndescription: Crisp. %% HUSH %%\n---\n${TOAST.replace('bread', 'bread %% HUSH %%')}\n> [!secret]\n> HUSH ![[Toast.png]] ![[HUSH.png]] [[HUSH]]`,
    'Toast.png': await picture(),
    'HUSH.png': await picture(),
    'HUSH/Tea.txt': `---\npublish: false\n---\n${TOAST}`,
  });

  it('is in no page, search record or keyword, and its pictures are not served', async () => {
    const { published, props } = await build(await files());
    expect(await published()).not.toContain('HUSH');
    expect(props('/Toast')).toMatchObject({ recipe: { description: 'Crisp.' }, picture: undefined });
  });

  it('is shown to the owner who asks', async () => {
    const { props } = await build(await files(), { showsPrivate: true });
    expect(JSON.stringify(props('/Toast').recipe.sections)).toMatch(/Private.*HUSH/);
  });
});
