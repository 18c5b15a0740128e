import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { BARE_SETTINGS, collect } from '../../testing';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const noise = (width, height) =>
  sharp({
    create: {
      width,
      height,
      channels: 3,
      background: 'teal',
      noise: { type: 'gaussian', mean: 128, sigma: 30 },
    },
  });

describe('a reference from notes/Soups/Leek.md', () => {
  const from = { path: 'notes/Soups/Leek.md', name: 'Leek' };

  it.each([
    ['pot.jpg', 'notes/Soups/pot.jpg', ['notes/pot.jpg', 'notes/Soups/images/pot.jpg']],
    ['pot.jpg', 'notes/Soups/attachments/pot.jpg', ['notes/Pies/pot.jpg', 'notes/Images/pot.jpg']],
    ['![[Big Pot.JFIF|300]]', 'notes/Images/big pot.jfif', []],
    ['<../Images/big%20pot.avif>', 'notes/Images/big pot.avif', ['notes/Soups/big pot.avif']],
    ['100% rye #2.gif', 'notes/100% rye #2.gif', []],
    ['pot.png?raw=true', 'notes/Soups/pot.png', []],
    ['.\\images\\pot.png', 'notes/Soups/images/pot.png', []],
    ['/Vault/Photos/Soups/pot.png', 'notes/Photos/Soups/pot.png', ['notes/Photos/Pies/pot.png']],
    ['/assets/img/pot.png', 'assets/img/pot.png', []],
    ['[[pot]]', 'notes/pot.webp', []],
    ['images/leek/1.jpg', undefined, ['notes/images/pie/1.jpg']],
    ['map.png', undefined, ['other/map.png']],
    ['https://example.org/pot.jpg', undefined, ['notes/Soups/pot.jpg']],
    ['../../../../pot.jpg', undefined, []],
  ])('%s finds %s', async (reference, found, others) => {
    const { pictures } = await collect([], empty(...others, ...(found ? [found] : [])));
    expect(pictures.find(reference, from)?.path).toBe(found);
  });

  it('does not fall through from a private picture to another of its name', async () => {
    const settings = { 'site.yaml': `private: [notes/Soups/pot.jpg]\n${BARE_SETTINGS}` };
    const { pictures } = await collect([], { ...settings, ...empty('notes/Soups/pot.jpg', 'notes/pot.jpg') });
    expect(pictures.find('pot.jpg', from)).toBeUndefined();
  });

  it.each([
    ['notes/Soups/leek.png', ['notes/images/Leek.jpg']],
    ['notes/Soups/Leek.jpg', ['notes/Soups/Leek.svg']],
    ['notes/Images/Soups/Leek.jpg', ['notes/Images/Pies/Leek.jpg']],
    [undefined, ['notes/Leek.jpg', 'notes/Pies/images/Leek.jpg']],
  ])('has %s named after it', async (found, others) => {
    const { pictures } = await collect([], empty(...others, ...(found ? [found] : [])));
    expect(pictures.namedAfter(from)?.path).toBe(found);
  });
});

async function serve(name, bytes) {
  let picture;
  const section = {
    collect: async (site) => void (picture = await site.pictures.addWhole(site.content.find(name))),
  };
  const site = await collect([section], { [name]: bytes });
  const asset = picture && site.assets.get(decodeURIComponent(picture.src.slice('/hobby'.length)));
  return { ...site, served: asset && Buffer.from(await asset.bytes()) };
}

it.each([
  ['a.jfif', 'jpeg'],
  ['a.avif', 'avif'],
  ['a.gif', 'gif'],
  ['really a png.svg', 'png'],
])('serves %s', async (name, format) => {
  const { served, problems } = await serve(name, await noise(40, 30).toFormat(format).toBuffer());
  expect([await sharp(served).metadata(), problems]).toMatchObject([
    { format: 'webp', width: 40, height: 30 },
    [],
  ]);
});

it.each([
  ['a cut JPEG', async () => (await noise(400, 300).jpeg().toBuffer()).subarray(0, 9000), /premature end/i],
  ['a cut PNG', async () => (await noise(400, 300).png().toBuffer()).subarray(0, 9000), /cannot be read/],
  ['a HEIC', () => Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /it is a HEIC/],
  ['an empty file', () => '', /cannot be read/],
])('leaves out %s named .jpg when checking, and names it', async (_name, make, message) => {
  const { served, site, problems, counts } = await serve('photo.jpg', await make());
  expect([served, Boolean(site), counts.leftOut]).toEqual([undefined, true, 1]);
  expect(problems).toMatchObject([
    { file: 'photo.jpg', severity: 'warning', message: expect.stringMatching(message) },
  ]);
});

it('serves a drawing that looks the same, with nothing in it that can run', async () => {
  const drawing = (
    extra,
    attribute = '',
  ) => `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:h="http://www.w3.org/1999/xhtml" width="40" height="40" ${attribute}>
    <style>g > .a { fill: url(#sky) }</style>
    <defs><linearGradient id="sky"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient><circle id="title" r="9"/></defs>
    <g><rect class="a" width="40" height="40"/></g><use xlink:href="#title" x="9" y="9"/><use href="#title" x="30" y="30"/>${extra}</svg>`;
  const active = `<script>steal()</script><h:script>steal()</h:script><!-- steal -->
    <a href="java&#9;script:steal()"><set attributeName="href" to="javascript:steal()"/></a>
    <foreignObject><h:iframe srcdoc="steal"/></foreignObject><h:iframe src="javascript:steal()"/>`;
  const { served } = await serve(
    'arms.svg',
    `<?xml-stylesheet href="steal.xsl"?>${drawing(active, 'onload="steal()"')}`,
  );
  expect(String(served)).not.toContain('steal');
  expect(await sharp(served).raw().toBuffer()).toEqual(
    await sharp(Buffer.from(drawing('')))
      .raw()
      .toBuffer(),
  );
});
