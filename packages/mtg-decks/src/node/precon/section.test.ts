import { collect } from '@site/engine/testing';
import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { openCardFonts } from './cardFonts';
import { drawCard } from './drawCard';
import { precons } from './section';

const section = precons({ path: '/CustomPrecon' });
const template = section.templates.precon;
const collectFiles = (files) => collect([section], files);

const plain = (background, width, height, format = 'png') =>
  sharp({ create: { width, height, channels: 3, background } })
    .toFormat(format)
    .toBuffer();

/** The colour at a point, with each channel rounded to off or on. */
async function colourAt(site, path, left, top) {
  const pixel = await sharp(await site.assets.get(path).bytes())
    .extract({ left, top, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return [...pixel].map((value) => Math.round(value / 255));
}

const TOAD = 'cards:\n  - name: Bog Toad\n    cost: G\n    type: Creature\n';
const TOAD_PICTURE = '/decklists/Bog/bog-toad.jpg';

test('a new folder becomes a listed page, with search records that open its cards', async () => {
  const site = await collectFiles({ 'precons/Bog/precon.yaml': `title: The Bog\n${TOAD}` });
  expect(site.problems).toEqual([]);
  expect(site.pages.get('/CustomPrecon/Bog').listing).toMatchObject({
    collection: 'precons',
    label: 'The Bog',
  });
  expect((await site.searchRecords()).map(({ title, href }) => [title, href])).toEqual([
    ['The Bog', '/hobby/CustomPrecon/Bog'],
    ['Bog Toad', '/hobby/CustomPrecon/Bog?card=bog-toad'],
  ]);
  expect(await sharp(await site.assets.get(TOAD_PICTURE).bytes()).metadata()).toMatchObject({
    width: 744,
    height: 1039,
  });
});

test('art of any shape fills the window and leaves the frame alone', async () => {
  const site = await collectFiles({
    'precons/Bog/precon.yaml': TOAD,
    'precons/Bog/art/bog_toad.WEBP': await plain('#ff00ff', 40, 90, 'webp'),
  });
  expect(await colourAt(site, TOAD_PICTURE, 44, 112)).toEqual([1, 0, 1]);
  expect(await colourAt(site, TOAD_PICTURE, 700, 580)).toEqual([1, 0, 1]);
  expect(await colourAt(site, TOAD_PICTURE, 372, 800)).toEqual([1, 1, 1]);
});

test("the owner's picture of a card takes precedence over the drawing", async () => {
  const site = await collectFiles({
    'precons/Bog/precon.yaml': TOAD,
    'precons/Bog/art/Bog Toad.png': await plain('#ff00ff', 40, 30),
    'precons/Bog/Bog Toad.jpg': await plain('#0000ff', 63, 88, 'jpeg'),
  });
  expect(site.problems).toEqual([]);
  expect(await colourAt(site, TOAD_PICTURE, 372, 300)).toEqual([0, 0, 1]);
  expect(await colourAt(site, TOAD_PICTURE, 372, 800)).toEqual([0, 0, 1]);
});

test('every problem is reported against its file', async () => {
  const site = await collectFiles({
    'precons/A/precon.yaml': `${TOAD}    power: 2\n`,
    'precons/B/Broken.png': 'not a picture',
    'precons/B/Wide.png': await plain('#000000', 40, 40),
    'precons/B/Photo.heic': '',
  });
  expect(site.problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([
    expect.stringMatching(/^precons\/A\/precon.yaml:5 .*"toughness"/),
    expect.stringMatching(/^precons\/B\/Broken.png:1 .*cannot be read/),
    expect.stringMatching(/^precons\/B\/Wide.png:1 .*cropped/),
    expect.stringMatching(/^precons\/B\/Photo.heic:1 .*Export it/),
  ]);
});

test('a card on its side is served whole, and the cards’ shared back is no card', async () => {
  const site = await collectFiles({
    'precons/Bog/Siege.png': await plain('#0000ff', 88, 63),
    'precons/Bog/cardback.png': await plain('#ff0000', 63, 88),
  });
  expect(site.problems).toEqual([]);
  const { slots, cardBack } = site.pages.get('/CustomPrecon/Bog').props.precon;
  expect([slots.length, cardBack.src]).toEqual([1, '/hobby/decklists/Bog/cardback.jpg']);
  const served = await sharp(await site.assets.get('/decklists/Bog/siege.jpg').bytes()).metadata();
  expect(served).toMatchObject({ width: 1039, height: 744 });
});

test('no precons folder gives no pages', async () => {
  expect([...(await collectFiles({})).pages.keys()]).toEqual(['/']);
});

test('the template is a valid precon, whatever its title', async () => {
  const { create, page } = template({ title: 'Frogs: "#1"', name: 'Frogs1' });
  const site = await collectFiles(create);
  expect(site.problems).toEqual([]);
  expect(site.pages.get(page).title).toBe('Frogs: "#1"');
});

test('in the real font, no ink leaves the plates', async () => {
  const fonts = openCardFonts();
  const { rasterise } = (await collectFiles({})).pictures;
  const words =
    '{T}: {2}{G}{U}, Whenever a Lantern enters, put +1/+1 counters on it. Indestructible — (You may pay {X} more.)'.split(
      ' ',
    );
  const text = (maxLength) =>
    fc
      .array(fc.constantFrom(...words), { minLength: 1, maxLength, size: 'max' })
      .map((list) => list.join(' '));

  async function outsidePlates(card) {
    const { svg } = drawCard({ id: 'a', cost: '{G}', ...card }, { fonts, hasArt: true, footer: '' });
    const plates = '<path d="M36 30h558v50H36zM36 550h558v274H36z"/></svg>';
    return rasterise(svg.replace('</svg>', plates), [], 315);
  }
  const empty = await outsidePlates({ name: '' });
  const card = fc.record({ name: text(12), rules: text(200), flavour: text(40) });
  await fc.assert(
    fc.asyncProperty(card, async (written) => empty.equals(await outsidePlates(written))),
    { numRuns: 12 },
  );
});

test('precons are found at any depth, and a folder that sorts pictures is not one', async () => {
  const card = await plain('#0000ff', 63, 88);
  const site = await collectFiles({
    'precons/2024/Bog/precon.yml': TOAD,
    'precons/2024/Bog/images/Bog Toad.png': card,
    'precons/2025/Bog/cards/Newt.png': card,
    'precons/2025/Bog/tokens/Egg.png': card,
  });
  expect(site.problems).toEqual([]);
  const namesAt = (path) => site.pages.get(path).props.precon.slots.map(({ name }) => name);
  expect(['/CustomPrecon/2024/Bog', '/CustomPrecon/2025/Bog'].map(namesAt)).toEqual([
    ['Bog Toad'],
    ['Newt', 'Egg'],
  ]);
});

test.each([
  ['a precon', 'Hushed', `private: true\n${TOAD}`],
  ['a precon written on one line', 'Hushed', '{ draft: true }'],
  ['a card', 'Bog', `${TOAD}  - name: Hushed Newt\n    art: hushed-sketch.png\n    publish: false\n`],
])('%s that is private is not published, nor are its pictures', async (_, folder, yaml) => {
  const card = await plain('#0000ff', 63, 88);
  const site = await collectFiles({
    [`precons/${folder}/precon.yaml`]: yaml,
    [`precons/${folder}/Hushed Newt v2.png`]: card,
    [`precons/${folder}/art/hushed-sketch.png`]: card,
  });
  expect(site.problems).toEqual([]);
  expect(await site.published()).not.toMatch(/hushed/i);
  expect(site.pages.has('/CustomPrecon/Bog')).toBe(folder === 'Bog');
});

test('a precon that cannot be read is left out with its pictures, and the site goes on', async () => {
  const { site, pages, counts } = await collectFiles({
    'precons/Bog/precon.yaml': 'cards: [',
    'precons/Bog/Newt.png': await plain('#0000ff', 63, 88),
  });
  expect([Boolean(site), [...pages.keys()], counts.leftOut]).toEqual([true, ['/'], 2]);
});
