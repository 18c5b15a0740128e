import { collect as collectSite } from '@site/engine/testing';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { recipes } from './section';

const section = recipes({ path: '/Recipes', shoppingList: '/ShoppingList' });
const template = section.templates.recipe;

const TOAST = '## Ingredients\n- 1 slice bread\n## Method\nToast it.\n';

async function collect(files) {
  const site = await collectSite([section], files);
  const page = (path: string) => [...site.pages.values()].find((each) => each.path === path);
  return { ...site, page, files: [...site.assets.values()] };
}

const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, background, channels: 3 } });

it('turns a sideways phone photo upright, resizes it and strips its location', async () => {
  // Stored with red on the left, and marked as needing a quarter turn clockwise: red belongs at the top.
  const photo = await plain(1200, 1600, 'blue')
    .composite([{ input: await plain(600, 1600, 'red').png().toBuffer(), left: 0, top: 0 }])
    .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(await sharp(photo).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });

  const { files } = await collect({ 'recipes/Toast.md': TOAST, 'recipes/toast.JPG': photo });
  const versions = files.filter(({ path }) => path.startsWith('/recipeThumbnails/'));
  expect(versions.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/recipeThumbnails/Toast.jpg', '/recipeThumbnails/Toast.360w.avif']),
  );
  for (const version of versions) {
    const image = sharp(await version.bytes());
    const { exif, xmp, width, height } = await image.metadata();
    expect([exif, xmp, width / height, width <= 800]).toEqual([undefined, undefined, 4 / 3, true]);
    const [red, , blue] = await image
      .extract({ left: width - 10, top: 10, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(red! - blue!).toBeGreaterThan(200);
  }
});

it('serves a recipe with no title and no picture under its file name, with a plate for a thumbnail', async () => {
  const { page, problems, files } = await collect({
    'recipes/ButteredToast.md': TOAST,
  });
  expect(problems).toEqual([]);
  const thumbnail = files.find(({ path }) => path === '/recipeThumbnails/ButteredToast.jpg');
  expect(await sharp(await thumbnail!.bytes()).metadata()).toMatchObject({ format: 'jpeg', width: 800 });
  expect(page('/Recipes/ButteredToast')).toMatchObject({
    title: 'Buttered Toast',
    props: { picture: undefined },
  });
});

it('reports every faulty file, and keeps the good ones', async () => {
  const { page, problems } = await collect({
    'recipes/Air.md': '# Air\n\n## Method\nBreathe.',
    'recipes/Toast.md': `![](gone.jpg)\n${TOAST}`,
    'recipes/Toast.png': 'not a picture',
  });
  expect(problems).toMatchObject([
    { file: 'recipes/Air.md', line: 1, message: expect.stringContaining('no ingredients') },
    { file: 'recipes/Toast.md', line: 1, severity: 'warning', message: expect.stringContaining('gone.jpg') },
    { file: 'recipes/Toast.png', message: expect.stringContaining('cannot be read') },
  ]);
  expect(page('/Recipes')).toMatchObject({ props: { recipes: [{ title: 'Toast' }] } });
});

it('warns of a photo or recipe that it would otherwise pass over', async () => {
  const picture = await plain(40, 20, 'red').png().toBuffer();
  const { problems } = await collect({
    'recipes/Toast.md': `${TOAST}\n![](the%20rack.png)`,
    'recipes/the rack.png': picture,
    'recipes/IMG_0042.png': picture,
    'recipes/Tea.docx': TOAST,
    'recipes/Toast.HEIC': picture,
  });
  expect(problems).toMatchObject([
    { file: 'recipes/IMG_0042.png', severity: 'warning', message: expect.stringContaining('No page shows') },
    { file: 'recipes/Tea.docx', severity: 'warning', message: expect.stringContaining('Markdown') },
    { file: 'recipes/Toast.HEIC', severity: 'warning', message: expect.stringContaining('as a JPEG') },
  ]);
});

it('follows links to other recipes, and pictures in the text', async () => {
  const picture = await plain(40, 20, 'red').png().toBuffer();
  const { page } = await collect({
    'recipes/Tea.md': `![](/pix/pot.png)\n${TOAST.replace('bread', '[toast](/buttered-toast)')}\n![A cup](cups/cup.png)`,
    'recipes/ButteredToast.md': TOAST,
    'recipes/pot.png': picture,
    'recipes/cups/cup.png': picture,
  });
  expect(page('/Recipes/Tea')!.props).toMatchObject({
    recipe: { formatted: [{ marks: [{ href: '/hobby/Recipes/ButteredToast' }] }] },
    picture: { src: '/hobby/recipeThumbnails/Tea.jpg' },
    pictures: { 'cups/cup.png': { width: 40, height: 20 } },
  });
});

it('has an empty index when there is no recipes folder', async () => {
  expect((await collect({})).page('/Recipes')).toMatchObject({ props: { recipes: [] } });
});

it('accepts a new recipe from the template, whatever its title', async () => {
  const title = 'Soup: "the #1"';
  const { create, page: path } = template({
    title,
    name: 'Soup',
  });
  const { page, problems } = await collect(create);
  expect([page(path)?.title, problems]).toEqual([title, []]);
});
