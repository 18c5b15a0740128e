import { drawCard, parsePrecon } from '@site/mtg-decks/node';
import fc from 'fast-check';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { createCollector } from '../site/collector';
import { openContentFolder } from '../site/contentFolder';
import { rasterise } from '../site/pictures';
import { precon as template } from '../templates/precons';
import { addPrecons } from './precons';
import { openCardFonts } from './precons/cardFonts';

const CONTENT = join(import.meta.dirname, '../../content');

async function collect(root) {
  const cached = async (_maker, _inputs, make) => Buffer.from(await make());
  const site = createCollector({
    base: '/hobby/',
    origin: undefined,
    content: openContentFolder(root),
    cached,
  });
  await addPrecons(site);
  return site;
}

function collectFiles(files) {
  const root = mkdtempSync(join(tmpdir(), 'precons-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  return collect(root);
}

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
  expect(site.pages.get('/CustomPrecon/Bog').listing).toEqual({ collection: 'precons', label: 'The Bog' });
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
    'precons/B/Wide.png': await plain('#000000', 40, 30),
    'precons/B/Photo.heic': '',
  });
  expect(site.problems.map(({ file, line, message }) => `${file}:${line} ${message}`)).toEqual([
    expect.stringMatching(/^precons\/A\/precon.yaml:5 .*"toughness"/),
    expect.stringMatching(/^precons\/B\/Broken.png:1 .*cannot be read/),
    expect.stringMatching(/^precons\/B\/Photo.heic:1 .*not read/),
    expect.stringMatching(/^precons\/B\/Wide.png:1 .*cropped/),
  ]);
});

test('no precons folder gives no pages', async () => {
  expect((await collectFiles({})).pages.size).toBe(0);
});

test('the template is a valid precon, whatever its title', async () => {
  const { create, page } = template({ title: 'Frogs: "#1"', name: 'Frogs1' });
  const site = await collectFiles(create);
  expect(site.problems).toEqual([]);
  expect(site.pages.get(page).title).toBe('Frogs: "#1"');
});

test("the site's own precons are all legible and complete", async () => {
  expect((await collect(CONTENT)).problems).toEqual([]);
});

test('in the real font, no ink leaves the plates', async () => {
  const fonts = openCardFonts();
  const { value } = parsePrecon(readFileSync(join(CONTENT, 'precons/Quonkle/precon.yaml')), {
    name: '',
    pictures: [],
  });
  const words = value.slots.flatMap((slot) => slot.rules?.split(' ') ?? []);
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
