import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { tempFolder } from '@site/engine/testing';
import { zipSync } from 'fflate';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { parseRecipe } from '../../core/parse/parseRecipe';
import { importRecipes } from './command';
import { download } from './download';

const JPEG = Buffer.from([0xff, 0xd8, 0xff, 1]);
const json = (name: string, more = {}) =>
  JSON.stringify({
    '@type': 'Recipe',
    name,
    recipeIngredient: ['1 leek'],
    recipeInstructions: ['Fry it.'],
    ...more,
  });
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes)])), {
    level: 0,
  });

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

function setUp(downloads = {}, content = {}) {
  const [typedIn, site] = [tempFolder(downloads), tempFolder(content)];
  vi.stubEnv('SITE_TYPED_IN', typedIn);
  const pathOf = (name: string) => join(site, 'recipes', name);
  async function run(...args: string[]) {
    const said = [];
    for (const stream of ['log', 'error'])
      vi.spyOn(console, stream).mockImplementation((line) => said.push(line));
    const progress = { show: ({ done, total }) => said.push(`${done} of ${total}`), clear() {} };
    await importRecipes({ args, progress, locate: (path) => join(site, path) }).catch(({ message }) =>
      said.push(`Failed: ${message}`),
    );
    return said.join('\n');
  }
  const files = () => (existsSync(pathOf('')) ? readdirSync(pathOf('')).sort() : []);
  return { run, files, pathOf, typedIn, site, text: (name: string) => readFileSync(pathOf(name), 'utf8') };
}

async function serve(routes) {
  const server = createServer((request, response) => {
    const route = routes[request.url];
    if (typeof route === 'function') route(response);
    else response.writeHead(route ? 200 : 404).end(route);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

it("imports a page's JSON-LD with its photo and source, through a redirect", async () => {
  const url = await serve({
    '/short': (response) => response.writeHead(302, { location: '/soups/leek' }).end(),
    '/soups/leek': `<html><script type="application/ld+json">{</script><script type='application/ld+json'>{"@graph":[${json('Leek &amp; Oat Soup', { image: [{ url: 'gone.jpg' }, 'leek.jpg'] })}]}</script>`,
    '/soups/leek.jpg': JPEG,
  });
  const { run, files, text } = setUp();
  expect(await run(`${url}/short`)).toContain('Wrote recipes/LeekAndOatSoup.md, with 1 photo.\n1 of 1');
  expect(files()).toEqual(['LeekAndOatSoup.jpg', 'LeekAndOatSoup.md']);
  expect(parseRecipe(text('LeekAndOatSoup.md'))).toMatchObject({
    title: 'Leek & Oat Soup',
    source: { text: `${url}/soups/leek` },
    steps: ['Fry it.'],
  });
});

it('reads the microdata of a saved page', async () => {
  const page =
    '<html><link rel="canonical" href="https://example.org/leeks"><div itemscope itemtype="http://schema.org/Recipe"><h1 itemprop="name">Leeks</h1><meta itemprop="cookTime" content="PT5M"><li itemprop="recipeIngredient">1\n<b>leek</b></li><ol itemprop="recipeInstructions"><li>Chop.<li>Fry.</ol></div>';
  const { run, text } = setUp({ 'page.html': page });
  await run('page.html');
  expect(parseRecipe(text('Leeks.md'))).toMatchObject({
    groups: [{ ingredients: ['1 leek'] }],
    steps: ['Chop.', 'Fry.'],
    times: { cook: { minutes: 5 } },
    source: { text: 'https://example.org/leeks' },
  });
});

it('says why an address gives nothing', async () => {
  const url = await serve({
    '/plain': '<html>Soup',
    '/loop': (response) => response.writeHead(302, { location: '/loop' }).end(),
    '/huge': (response) => response.write(Buffer.alloc(11_000_000)),
  });
  const { run, files } = setUp();
  const said = await run(...['plain', 'loop', 'huge', 'gone'].map((path) => `${url}/${path}`));
  for (const cause of [
    /plain: .*no recipe data/,
    /loop: .*redirects/,
    /huge: .*10 MB/,
    /gone: .*404/,
    /Failed: Imported 0/,
  ])
    expect(said).toMatch(cause);
  expect(files()).toEqual([]);
});

it('does not let a page on the web lead to this machine', async () => {
  const answer = vi.fn();
  await expect(download(`${await serve({ '/': answer })}/`, 10, false)).rejects.toThrow('your own network');
  expect(answer).not.toHaveBeenCalled();
});

it('imports Paprika, Mealie and Nextcloud exports with their photos, and names what it cannot read', async () => {
  const photo = JPEG.toString('base64');
  const paprika = (more) =>
    gzipSync(JSON.stringify({ ingredients: '1 leek\n2 eggs', directions: '1. Chop.\n\n2. Fry.', ...more }));
  const { run, files, text } = setUp({
    'all/My.paprikarecipes': zip({
      'a.paprikarecipe': paprika({ name: 'Omelette', photo_data: photo, photos: [{ data: photo }] }),
      'b.paprikarecipe': paprika({ name: 'Binned', in_trash: true }),
      'c.paprikarecipe': paprika({ name: 'Cut short' }).subarray(0, 30),
      '__MACOSX/._a.paprikarecipe': 'x',
    }),
    'all/mealie.zip': zip({
      'recipes/stew/stew.json': JSON.stringify({
        name: 'Stew',
        slug: 'stew',
        recipe_ingredient: [{ note: '1 leek' }],
        settings: { public: false },
      }),
      'recipes/stew/images/original.webp': 'RIFF....WEBP',
    }),
    'all/Cloud/Pie/recipe.json': json('Pie'),
    'all/Cloud/Pie/full.jpg': JPEG,
    'all/broken.zip': 'PK and no more',
    'all/Dal.cook': 'Boil @lentils.',
  });
  const said = await run('all');
  expect(files()).toEqual([
    'Omelette-photo-2.jpg',
    'Omelette.jpg',
    'Omelette.md',
    'Pie.jpg',
    'Pie.md',
    'Stew.md',
    'Stew.webp',
  ]);
  expect(text('Omelette.md')).toContain('![](Omelette-photo-2.jpg)');
  expect(text('Stew.md')).toContain('\nprivate: true\n');
  for (const cause of [
    /c\.paprikarecipe: .*damaged/,
    /broken\.zip: .*damaged/,
    /Dal\.cook: .*copy it/,
    /"Binned"/,
    /Imported 3 recipes.*3 could not be read/,
  ])
    expect(said).toMatch(cause);
});

it('never overwrites, takes no picture of another recipe, and adds nothing the second time', async () => {
  const { run, files, text, pathOf } = setUp(
    { 'a.json': `[${json('Pie', { url: 'https://example.org/pie' })}, ${json('Tart')}]` },
    { 'recipes/pie.md': 'Mine', 'recipes/images/tart.jpg': JPEG },
  );
  await run('a.json');
  writeFileSync(pathOf('Pie2.md'), `${text('Pie2.md')}\nEdited.`);
  expect(await run('a.json')).toContain('Imported 0 recipes');
  expect([files(), text('pie.md')]).toEqual([['Pie2.md', 'Tart2.md', 'images', 'pie.md'], 'Mine']);
  expect(text('Pie2.md')).toContain('Edited.');
});

it('writes nothing outside the recipes folder, and reads nothing outside what it was given', async () => {
  const { run, files, site, typedIn } = setUp({
    'outside.jpg': JPEG,
    'in/a.zip': zip({ '../../a/recipe.json': json('../../Up'), '/b/recipe.json': json('???') }),
    'in/b.json': json('Out', { image: ['../outside.jpg', 'link.jpg'] }),
  });
  symlinkSync(join(typedIn, 'outside.jpg'), join(typedIn, 'in/link.jpg'));
  expect(await run('in')).toContain('"../outside.jpg" is not among the files');
  expect([readdirSync(site), files()]).toEqual([['recipes'], ['Out.md', 'Recipe.md', 'Up.md']]);
});

it('refuses what would unpack past the limit, and goes on', async () => {
  const archive = Buffer.from(zip({ 'big.json': json('Big'), 'small.json': json('Small') }));
  // The size that the directory declares for the first entry.
  archive.writeUInt32LE(60_000_000, archive.indexOf('PK\x01\x02') + 24);
  const { run, files } = setUp({
    'a.zip': archive,
    'b.paprikarecipe': gzipSync(Buffer.alloc(51_000_000), { level: 1 }),
  });
  const said = await run('a.zip', 'b.paprikarecipe');
  for (const name of ['a.zip/big.json', 'b.paprikarecipe'])
    expect(said).toContain(`${name}: It is over the limit of 50 MB.`);
  expect(files()).toEqual(['Small.md']);
});

it('says how it is used, and where it looked', async () => {
  const { run, typedIn } = setUp();
  expect(await run()).toContain('npm run import -- <file, folder or URL>');
  expect(await run('gone.zip')).toContain(`There is nothing at ${join(typedIn, 'gone.zip')}.`);
});
