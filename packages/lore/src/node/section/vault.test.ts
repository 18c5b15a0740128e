import { BARE_SETTINGS, collect } from '@site/engine/testing';
import { describe, expect, it } from 'vitest';
import { pages } from './plainPages';
import { worlds } from './worlds';

const build = (files, settings) => collect([worlds({ path: '/Fen' }), pages()], files, settings);
const props = (site, path) => site.pages.get(path).props;
const hrefsOn = (site, path) => {
  const { previews, hrefs } = props(site, path).article.lookups;
  return [...Object.values(previews).map(({ href }) => href), ...Object.values(hrefs)];
};
const warnings = ({ problems }) =>
  problems.map(({ file, line, severity, message }) => `${severity} ${file}:${line} ${message}`);
const titles = (references) => references.map(({ title }) => title);
const PRIVATE = '---\nprivate: true\n---\n';
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"><circle r="9"/></svg>';

describe('addresses', () => {
  it('follow the folders, with a page for each', async () => {
    const site = await build({
      'lore/index.md': 'Welcome.',
      'lore/Inn.md': '',
      'lore/Places/index.md': 'Wet ones.',
      'lore/Places/Inn.md': '',
      'lore/Places/Far/Inn.md': '',
      'lore/People/README.md': 'Damp ones.',
    });
    expect(site.problems).toEqual([]);
    expect([...site.pages.keys()].filter((path) => path.startsWith('/Fen')).sort()).toEqual([
      '/Fen',
      '/Fen/Inn',
      '/Fen/People',
      '/Fen/People/README',
      '/Fen/Places',
      '/Fen/Places/Far',
      '/Fen/Places/Far/Inn',
      '/Fen/Places/Inn',
    ]);
    expect(site.pages.get('/Fen/Places')).toMatchObject({ title: 'Places', description: 'Wet ones.' });
    expect(site.pages.get('/Fen/People').description).toBe('Damp ones.');
    expect(titles(props(site, '/Fen/Places').listing.folders)).toEqual(['Far']);
    expect(titles(props(site, '/Fen/Places/Far/Inn').whereabouts.trail)).toEqual(['Fen', 'Places', 'Far']);
  });

  it('leave room for a note called Map or Timeline', async () => {
    const site = await build({
      'lore/Map.md': 'Mine.',
      'lore/Timeline.md': 'Mine too.',
      'lore/FenMap.svg': SVG,
    });
    expect(site.pages.get('/Fen/Timeline').description).toBe('Mine too.');
    expect(site.pages.get('/Fen/Map').screen).toBe('MapScreen');
    expect(site.pages.get('/Fen/Map-2').description).toBe('Mine.');
    expect(warnings(site)).toEqual([expect.stringMatching(/^warning lore\/Map.md/)]);
  });

  it('move with the path in world.yaml, and each further world keeps to itself', async () => {
    const site = await build({
      'lore/world.yaml': 'path: Eldmoor',
      'lore/Inn.md': '[[Peat]]',
      'lore/Eldmoor Map.svg': SVG,
      'worlds/Moor/world.yaml': 'eras: [{ code: AF, name: After }]',
      'worlds/Moor/Inn.md': '',
      'worlds/Moor/Peat.md': '**3 AF:** The [[Inn]] opens.',
    });
    expect(site.site.facts.sidebar.entries).toContainEqual(expect.objectContaining({ href: '/hobby/Moor' }));
    expect(hrefsOn(site, '/Moor/Peat')).toEqual(['/hobby/Moor/Inn']);
    expect(hrefsOn(site, '/Eldmoor/Inn')).toEqual([]);
    expect(site.pages.get('/Eldmoor/Map').title).toBe('Map of Eldmoor');
    expect(titles(props(site, '/Moor').listing.features)).toEqual(['Timeline']);
    expect([...site.pages.keys(), ...site.assets.keys()].join()).not.toContain('Fen');
  });
});

describe('links', () => {
  it('to a note not yet written are plain text and a warning', async () => {
    const site = await build({ 'lore/Inn.md': '\nSee [[Cellar|below]].' });
    expect(props(site, '/Fen/Inn').article.entries[0].blocks[0].children.join('')).toBe('See below.');
    expect(warnings(site)).toEqual(['warning lore/Inn.md:2 [[Cellar]] matches no page, heading or alias.']);
  });

  it('lead to files, which are then served', async () => {
    const site = await build({
      'lore/Inn.md': '[[Menu.pdf#page=2]] and [the sign](art/sign.svg), not [[macro.html]]',
      'lore/Papers/Menu.pdf': '%PDF-',
      'lore/art/sign.svg': SVG,
      'lore/macro.html': '<script></script>',
    });
    expect(hrefsOn(site, '/Fen/Inn')).toEqual([
      '/hobby/files/lore/Papers/Menu.pdf#page=2',
      '/hobby/pictures/lore/art/sign.svg',
    ]);
    expect(site.serves('/files/lore/Papers/Menu.pdf')).toBeDefined();
    expect(site.serves('/files/lore/macro.html')).toBeUndefined();
  });

  it("to the site's own paths are checked", async () => {
    const site = await build({
      'lore/Inn.md': '[a](/about%20us/#team) [b](../About%20Us) [c](/Places/Quay)\n[d](/Nowhere)',
      'lore/Places/Quay.md': '',
      'pages/About Us.md': '',
    });
    expect(hrefsOn(site, '/Fen/Inn')).toEqual([
      '/hobby/Fen/Places/Quay',
      '/hobby/About%20Us#team',
      '/hobby/About%20Us',
    ]);
    expect(warnings(site)).toEqual([
      expect.stringMatching(/^warning lore\/Inn.md:2 The site has no \/Nowhere/),
    ]);
  });
});

describe('what is private', () => {
  it('is not named by a link, an embed or a backlink, and gives no warning', async () => {
    const site = await build({
      'lore/Inn.md':
        '[[Zugzwang|A stranger]] [[Zugzwang#Plans|drinks]] [here](/Fen/Zugzwang).\n\n![[Zugzwang]]',
      'lore/Deep/Zugzwang.md': `${PRIVATE}He owns the [[Inn]].`,
      'pages/News.md': '---\ndescription: Of [[Zugzwang|someone]].\n---\n[[Zugzwang|Someone]] came.',
    });
    expect(await site.published()).not.toMatch(/zugzwang|Deep|owns/i);
    expect(site.problems).toEqual([]);
  });

  it('includes the whole folder of a private world.yaml or book.yaml, and templates', async () => {
    const site = await build({
      'lore/Inn.md': 'Open.',
      'lore/z_Templates/Person.md': 'Zugzwang',
      'worlds/Next/world.yaml': 'draft: true',
      'worlds/Next/Places/Keep.md': 'Zugzwang',
      'books/Plans/book.yaml': 'title: Plans\nprivate: true\nchapters: [one.md]',
      'books/Plans/one.md': 'Zugzwang',
      'books/Plans/Zugzwang.pdf': '%PDF-',
    });
    expect(await site.published()).not.toMatch(/zugzwang|Next|Plans/i);
    expect(site.problems).toEqual([]);
    expect(site.counts).toMatchObject({ private: 6, leftOut: 0 });
  });

  it.each([
    'secret',
    'Secrets',
    'gm-notes',
    'GMNotes',
    'dm_only',
    'trueIdentity',
    'private notes',
    'Geheimnis',
    'notes MJ',
    'Секрет',
  ])('includes a field called %s, even if world.yaml asks for it', async (field) => {
    const site = await build({
      'lore/world.yaml': `facts: [race, ${field}]`,
      'lore/Mate.md': `---\nrace: Elf\n${field}: "Zugzwang of the [[Inn]]"\n---`,
      'lore/Inn.md': '',
    });
    expect(await site.published()).toContain('Elf');
    expect(await site.published()).not.toContain('Zugzwang');
    expect(props(site, '/Fen/Inn').article.backlinks).toEqual([]);
  });

  it.each([
    '---\nsecret: Zugzwang\nrace: [Elf\n---\nOpen.',
    '---\nsecret: Zugzwang\ngm:\n  - Zugzwang\n\nOpen.',
  ])('includes front matter that is broken (%#)', async (note) => {
    const site = await build({ 'lore/Mate.md': note });
    expect(site.pages.get('/Fen/Mate').description).toBe('Open.');
    expect(await site.published()).not.toContain('Zugzwang');
    expect(warnings(site)).toEqual([expect.stringMatching(/^warning lore\/Mate.md/)]);
  });
});

describe('front matter', () => {
  const files = {
    'lore/Inn.md': '',
    'lore/Art/mate.svg': SVG,
    'lore/Mate.md': `---
name: Mate
race: Elf
homePort: [[Inn]]
allies: ["[[Inn|the inn]]", Rats]
alive: false
order: The Grey Friars
status:
image: "[[mate.svg]]"
created: 2025-01-01
cssclasses: wide
dg-pinned: true
---`,
  };
  const factsOn = (site) => props(site, '/Fen/Mate').article.entries[0].blocks[1].facts;

  it('is a picture and a fact box with links, less the housekeeping', async () => {
    const site = await build(files);
    expect(site.problems).toEqual([]);
    expect(factsOn(site).map(({ label }) => label)).toEqual([
      'Race',
      'Home port',
      'Allies',
      'Alive',
      'Order',
    ]);
    expect(hrefsOn(site, '/Fen/Mate')).toEqual(['/hobby/Fen/Inn']);
    expect(props(site, '/Fen/Inn').article.backlinks).toMatchObject([
      { sentence: ['Home port: ', 'Inn', '.'] },
    ]);
    expect(site.serves('/pictures/lore/Art/mate.svg')).toBeDefined();
  });

  it('may be added by a script, with an address that holds spaces', async () => {
    const site = await build({
      'lore/eel.md': '---\nsource: https://example.org/Great Eel\n---\n\n\uFEFF# The Eel',
    });
    const [{ title, blocks }] = props(site, '/Fen/eel').article.entries;
    expect(title).toBe('The Eel');
    expect(blocks[0].facts[0].value).toMatchObject([
      { href: 'https://example.org/Great%20Eel', children: ['example.org'] },
    ]);
  });

  it('shows only the fields that the owner chooses, in that order', async () => {
    const site = await build({ ...files, 'lore/world.yaml': 'facts: [home-port, Race]' });
    expect(factsOn(site).map(({ label }) => label)).toEqual(['Home port', 'Race']);
    expect(await site.published()).not.toContain('Friars');
  });
});

it('gives each tag a page, which holds those under it', async () => {
  const site = await build({
    'lore/Mate.md': '---\ntags: [NPC/ally]\n---',
    'lore/Rat.md': 'An #npc.\n\n> [!spoiler]\n> #traitor',
  });
  expect(titles(props(site, '/Fen/Tags/npc').listing.notes)).toEqual(['Mate', 'Rat']);
  expect(titles(props(site, '/Fen/Tags').listing.tags)).toEqual(['npc', 'npc/ally']);
  expect(hrefsOn(site, '/Fen/Rat')).toEqual(['/hobby/Fen/Tags/npc']);
});

it('keeps a page and the sidebar light, however many notes there are', async () => {
  const vaultOf = (count) =>
    build({
      'site.yaml': `${BARE_SETTINGS}    - { label: Lore, icon: book, hobby: tabletop, include: lore }`,
      'lore/Inn.md': '',
      ...Object.fromEntries(
        Array.from({ length: count }, (_, at) => [`lore/People/Guest ${at}.md`, 'At the [[Inn]].']),
      ),
    });
  const [few, many] = [await vaultOf(40), await vaultOf(200)];
  for (const path of ['/Fen', '/Fen/Inn', '/Fen/People/Guest 20']) {
    const [before, after] = [few, many].map((site) => JSON.stringify(props(site, path)).length);
    expect(after - before).toBeLessThan(10);
  }
  expect(many.site.facts.sidebar.entries[0].links.map(({ label }) => label)).toEqual([
    'Fen',
    'People',
    'Inn',
  ]);
  expect(props(many, '/Fen/Inn/Backlinks').listing.backlinks).toHaveLength(200);
});

it("pins the owner's own picture, by pixels or by shares of it", async () => {
  const site = await build({
    'lore/Inn.md': '',
    'lore/Rat.md': PRIVATE,
    'lore/Art/coast.svg': SVG,
    'lore/map.yaml': `picture: coast.svg
places:
  - { name: Inn, at: "100,150" }
  - { name: Old Inn, at: "50%,10%", link: Inn }
  - { name: Lair, at: "1,1", link: Rat }`,
  });
  expect(site.problems).toEqual([]);
  expect(props(site, '/Fen/Map').pins).toMatchObject([
    { x: 0.25, y: 0.75, isUnmarked: true, href: '/hobby/Fen/Inn' },
    { x: 0.5, y: 0.1 },
  ]);
});

describe('a plain page', () => {
  it('has pictures, and links to pages, to the site and to every world', async () => {
    const site = await build({
      'pages/About.md': '![[me.svg]]\n\n[[Rules]], [[Inn]], [[Peat]] and [the fen](/Fen).',
      'pages/House/Rules.md': '',
      'pages/images/me.svg': SVG,
      'lore/Inn.md': '',
      'worlds/Moor/Peat.md': '',
    });
    expect(site.problems).toEqual([]);
    expect(hrefsOn(site, '/About')).toEqual([
      '/hobby/House/Rules',
      '/hobby/Fen/Inn',
      '/hobby/Moor/Peat',
      '/hobby/Fen',
    ]);
    expect(await site.searchRecords()).toContainEqual(
      expect.objectContaining({ group: 'Pages', href: '/hobby/About' }),
    );
  });

  it('holds the cards and decks that another section knows', async () => {
    const embed = ({ kind, text }) => (text === 'Unknown' ? undefined : { screen: kind, props: { text } });
    const site = await collect([pages(), { offer: () => ({ embed }) }], {
      'pages/Opt.md': '',
      'pages/Report.md':
        '[[Opt]] [[Sol Ring]] [[card:Opt|it]] [[Unknown]]\n\n![[Goblins.txt]]\n\n![[deck:Elves]]\n\n```decklist\n4 Opt\n```',
    });
    const parts = JSON.stringify(props(site, '/Report')).matchAll(
      /"screen":"(\w+)","props":\{"text":"(.*?)"/g,
    );
    expect([...parts].map(([, kind, text]) => `${kind} ${text}`)).toEqual([
      'link Sol Ring',
      'card Opt|it',
      'file Goblins.txt',
      'deck Elves',
      'deck 4 Opt',
    ]);
    expect(warnings(site)).toEqual([expect.stringContaining('[[Unknown]]')]);
  });

  it("draws another section's Markdown", async () => {
    let prose;
    const diary = {
      collect: async (site) => void (prose = await site.offers.prose(site.content.find('diary/May.md'))),
    };
    await collect([diary, pages()], {
      'diary/May.md': '# Rain\nIt rained. %% Zugzwang %%\n## Later\nIt stopped.',
    });
    expect(prose).toMatchObject({ screen: 'PlainPageScreen', title: 'Rain', description: 'It rained.' });
    expect(prose.text).toMatch(/^It rained\.\s+Later It stopped\.$/);
  });
});

it('describes a plain page in its own words, with no mark of a card link', async () => {
  const site = await build({ 'pages/Rules.md': 'We ban [[card:Sol Ring]].' });
  expect(site.pages.get('/Rules').description).toBe('We ban Sol Ring.');
});
