import { collect } from '@site/engine/testing';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../core/formats';
import { SAMPLE_CARDS } from '../../testing/sampleCards';
import { decks } from './section';

const section = decks({ path: '/Magic' });
const BURN = '4 Shock\n56 Mountain\n';
const SECRET = '4 Hushed Whisper\n56 Island\n';

function build(files, settings, ...others) {
  const inDecks = Object.entries({ 'cards.json': JSON.stringify(SAMPLE_CARDS), ...files });
  return collect(
    [section, ...others],
    Object.fromEntries(inDecks.map(([path, text]) => [`decks/${path}`, text])),
    settings,
  );
}

const deckPaths = ({ pages }) =>
  [...pages.values()].flatMap(({ path, overlayOf }) => (overlayOf ? path : [])).sort();
const reports = ({ problems }) =>
  problems.map(
    ({ file, line, severity = 'error', message }) => `${file.slice(6)}:${line} ${severity} ${message}`,
  );
const textOf = (site, place) => site.assets.get(`/decklists/${place}.txt`)?.bytes();
const invented = (word, count) =>
  Array.from(
    { length: count },
    (_, index) => `1 ${word} ${[...String(index)].map((digit) => 'BCDFGHJKLM'[digit]).join('a')}o`,
  ).join('\n');

describe('folders', () => {
  test('a folder with a file for each board is one deck, named after the folder', async () => {
    const site = await build({
      'lists/Kitchen/Embers/Mainboard.txt': BURN,
      'lists/Kitchen/Embers/Sideboard.txt': '2 Shock',
      'lists/Kitchen/Embers/Considering.txt': '',
      'lists/Kitchen/Ashes/decklist.txt': BURN,
      'lists/Kitchen/Ashes/sideboard.txt': `// private: true\n${SECRET}`,
      'lists/Kitchen/Smoke/main.txt': `// private: true\n${BURN}`,
      'lists/Kitchen/Smoke/side.txt': SECRET,
      'lists/Kitchen/Many/Deck.txt': BURN,
      'lists/Kitchen/Many/Other.txt': BURN,
    });
    expect(deckPaths(site)).toEqual(
      ['Ashes', 'Embers', 'Many/Deck', 'Many/Other'].map((key) => `/Magic/Kitchen/${key}`),
    );
    expect(textOf(site, 'Kitchen/Embers')).toBe(`${BURN}\nSideboard\n2 Shock`);
    expect(reports(site).filter((report) => !report.includes('Smoke/side'))).toEqual([]);
    expect(await site.published()).not.toMatch(/Hushed|Smoke/);
  });

  test('a folder named after a format is its shelf, in the sidebar', async () => {
    const site = await build({ 'lists/pauper/mono_red.txt': BURN });
    expect(reports(site)).toEqual([]);
    expect(site.pages.get('/Magic/Pauper')).toMatchObject({
      title: 'Pauper Decks',
      listing: { collection: 'decks', label: 'Pauper' },
    });
    expect(site.pages.get('/Magic/Pauper/mono_red')).toMatchObject({
      title: 'Mono Red',
      description: 'Red Pauper deck of 60 cards.',
    });
    expect(textOf(site, 'pauper/mono_red')).toBe(BURN);
    expect(site.pages.get('/Magic/Modern').listing).toBeUndefined();
  });

  test('a shelf’s file gives a shelf of any name, with any rules or none', async () => {
    const site = await build({
      'league.yml': 'format: vintage\ncolumns: 3\ndecks: [A]',
      'kitchen-table.yaml': 'title: At Home',
      'lists/A.txt': '4 Shock',
      'lists/Kitchen Table/B.txt': '9 Shock',
    });
    expect(deckPaths(site)).toEqual(['/Magic/Kitchen Table/B', '/Magic/League/A']);
    expect(site.pages.get('/Magic/League').props.columns).toBe(3);
    expect(site.pages.get('/Magic/Kitchen Table').title).toBe('At Home');
    expect(reports(site)).toEqual([
      'lists/A.txt:1 warning A Vintage deck has at least 60 cards, but this has 4.',
    ]);
  });

  test('deeper folders are groups, and the nearest that names a format gives the rules', async () => {
    const site = await build({ 'Old/2013/Legacy/Paris/A.txt': BURN, 'Old/Modern Horizons/B.txt': BURN });
    expect(site.pages.get('/Magic/Old').props.slots.map(({ group }) => group)).toEqual([
      '2013 / Legacy / Paris',
      'Modern Horizons',
    ]);
    expect(deckPaths(site).map((path) => site.pages.get(path).description)).toEqual([
      'Red Legacy deck of 60 cards.',
      'Red deck of 60 cards.',
    ]);
  });

  test('lists of one name each have a page, and keep it when more are added', async () => {
    const two = { 'lists/Pauper/Burn.txt': BURN, 'lists/Pauper/Old/Burn.txt': BURN };
    const more = await build({
      ...two,
      'lists/Burn.txt': BURN,
      'lists/Pauper/A/Burn.txt': BURN,
      'lists/Pauper/Burn.dec': '60 Island',
    });
    expect(deckPaths(await build(two))).toEqual(['/Magic/Pauper/Burn', '/Magic/Pauper/Old/Burn']);
    expect(deckPaths(more)).toEqual([
      '/Magic/Modern/Burn',
      '/Magic/Pauper/A/Burn',
      '/Magic/Pauper/Burn',
      '/Magic/Pauper/Burn-dec',
      '/Magic/Pauper/Old/Burn',
    ]);
    expect(textOf(more, 'Pauper/Burn')).toBe(BURN);
  });

  test('a list that a shelf names keeps its addresses when it moves into a folder, unless of another format', async () => {
    const site = await build({
      'modern.yaml': 'decks: [Burn, Elves]',
      'lists/Sleeved/Burn.txt': BURN,
      'lists/Pauper/Elves.txt': BURN,
    });
    expect(deckPaths(site)).toEqual(['/Magic/Modern/Burn', '/Magic/Pauper/Elves']);
    expect(textOf(site, 'Burn')).toBe(BURN);
  });

  test('a dot or the word "index" in a name loses no deck', async () => {
    const site = await build({ 'lists/Elf v1.2': BURN, 'lists/Elf v1.3.txt': BURN, 'lists/index.txt': BURN });
    expect(deckPaths(site)).toEqual([
      '/Magic/Modern/Elf v1.2',
      '/Magic/Modern/Elf v1.3',
      '/Magic/Modern/index-page',
    ]);
  });
});

describe('guesses', () => {
  test('a loose list is not said to be Modern', async () => {
    const site = await build({ 'lists/A.txt': BURN, 'lists/B.txt': `// Format: Legacy\n${BURN}` });
    const { title, props } = site.pages.get('/Magic/Modern');
    expect([title, ...props.slots.map(({ note }) => note)]).toEqual([
      'Unsorted Decks',
      'Format not stated',
      'Legacy',
    ]);
    expect(site.pages.get('/Magic/Modern/A').description).toBe('Red deck of 60 cards.');
  });

  test('a deck of unknown cards is not said to be colourless', async () => {
    const site = await build({ 'lists/Pauper/A.txt': '20 Hushed Whisper\n40 Island' });
    expect(site.pages.get('/Magic/Pauper').props.slots[0].colours).toBeUndefined();
    expect(site.pages.get('/Magic/Pauper/A').description).toBe('Pauper deck of 60 cards.');
  });

  test('a commander’s colours are not judged by its cost alone', async () => {
    const cards = [{ name: 'Sisay', manaCost: '{2}{W}', typeLine: 'Legendary Creature' }, ...SAMPLE_CARDS];
    const list = 'Commander\n1 Sisay\n\nDeck\n1 Shock\n98 Mountain';
    expect(reports(await build({ 'cards.json': JSON.stringify(cards), 'lists/A.txt': list }))).toEqual([]);
  });

  test('the format reveals a command zone that is kept as the sideboard', async () => {
    const site = await build({
      'lists/Oathbreaker/A.dec': '58 Mountain\nSB: 1 Ember Walker\nSB: 1 Shock',
      'cards.json': JSON.stringify([
        ...SAMPLE_CARDS,
        { name: 'Ember Walker', manaCost: '{R}', typeLine: 'Planeswalker' },
      ]),
    });
    expect(reports(site)).toEqual([]);
    expect(site.pages.get('/Magic/Oathbreaker/A').description).toMatch(/led by Ember Walker and Shock/);
  });
});

describe('cubes', () => {
  const byColour = (folder, text) =>
    Object.fromEntries(
      ['white', 'blue', 'black', 'red', 'green', 'lands'].map((name) => [
        `${folder}/${name}.dec`,
        text(name),
      ]),
    );
  const pool = (name) => invented(name.toUpperCase(), 10);

  test.each([
    ['lists', '/Magic/Cube'],
    ['lists/draft_box', '/Magic/Draft_box'],
  ])('a file for each colour in %s is one cube', async (folder, path) => {
    const site = await build(byColour(folder, pool));
    const { screen, description, props } = site.pages.get(path);
    expect([screen, description]).toEqual(['CubeScreen', 'Cube of 60 cards.']);
    expect(new Set(props.deck.entries.map(({ category }) => category))).toEqual(
      new Set(['White', 'Blue', 'Black', 'Red', 'Green', 'Lands']),
    );
    expect(site.counts.leftOut).toBe(0);
  });

  test('each file in no folder keeps the address that its size gives it, and its text', async () => {
    const site = await build({ ...byColour('lists', pool), 'lists/Binder.txt': invented('Rare', 180) });
    expect(site.pages.get('/Magic/Modern/white').props.deck.entries).toHaveLength(10);
    expect(site.pages.get('/Magic/Commander/Binder').props.deck.entries).toHaveLength(180);
    expect(textOf(site, 'white')).toContain('WHITE');
  });

  test('files that a shelf names one by one are not joined', async () => {
    const site = await build({ ...byColour('lists', pool), 'modern.yaml': 'decks: [white, blue]' });
    expect(site.pages.get('/Magic/Modern').props.slots.map(({ key }) => key)).toEqual([
      'white',
      'blue',
      'black',
      'green',
      'lands',
      'red',
    ]);
  });

  test('decks named after their colours stay decks', async () => {
    expect(deckPaths(await build(byColour('lists', (name) => `${pool(name)}\n50 Mountain`)))).toHaveLength(6);
  });

  test('a long list of single cards is shown as a cube, but not called one', async () => {
    const site = await build({
      'lists/Binder.txt': invented('Rare', 360),
      'lists/Peasant Cube.txt': invented('Common', 360),
    });
    expect(deckPaths(site).map((path) => site.pages.get(path))).toMatchObject([
      { description: 'List of 360 cards.', props: { open: { isCube: true } } },
      { description: 'Cube of 360 cards.', props: { open: { isCube: true } } },
    ]);
  });
});

describe('odd files', () => {
  test.each([
    ['README.md', `# My decks\n\n${BURN}`],
    ['notes.txt', 'Ideas for Friday\n\n2 more lands might help\nAsk Sam about the Goblins\nBuy sleeves'],
    ['shopping.txt', '2 onions\n6 eggs\n1 bag of rice'],
    ['fetch.py', 'import sys\n\nfor line in sys.stdin:\n    print(line)'],
    ['fetch', '#!/bin/sh\nset -e\nmkdir out\ncd out'],
    ['league.json', '{ "burn": "burn.txt" }'],
    ['results.csv', 'name,wins,losses\nMono Red,3,2\nElves,4,0'],
    ['requirements.txt', 'requests==2.0\nnumpy'],
    ['Empty.txt', ''],
    ['../workflow.yaml', 'title: Checks\non: push'],
  ])('%s is left out with one warning', async (name, text) => {
    const site = await build({ [`lists/${name}`]: text });
    expect(deckPaths(site)).toEqual([]);
    expect(reports(site)).toEqual([expect.stringMatching(/:1 warning /)]);
    expect(site.counts.leftOut).toBe(1);
  });

  test.each([
    ['typed in lower case', 'a.txt', '4 hushed whisper\n4 second thought\n52 island'],
    ['of bare names', 'a.txt', invented('Rare', 45).replace(/^1 /gm, '')],
    ['in Markdown', 'a.md', '# Burn\n\n- 4 Shock\n- 56 Mountain'],
    ['in a table', 'a.csv', 'Count,Name\n1,Hushed Whisper\n1,Second Thought'],
  ])('a list %s is a deck', async (_, name, text) => {
    expect(deckPaths(await build({ [`lists/${name}`]: text }))).toHaveLength(1);
  });

  test('an unread line and a broken rule are warnings', async () => {
    const site = await build({ 'lists/Pauper/A.txt': '5 Shock\n???\n55 Mountain' });
    expect(reports(site)).toEqual([
      expect.stringMatching(/A.txt:2 warning "\?\?\?" is not a card/),
      expect.stringMatching(/A.txt:1 warning There are 5 copies of Shock/),
    ]);
    expect(deckPaths(site)).toEqual(['/Magic/Pauper/A']);
  });

  test('cards with no facts are warnings of one kind', async () => {
    const { problems } = await build({
      'lists/Any/A.txt': SECRET,
      'lists/Any/B.txt': '4 Shokc\n4 Second Thought\n4 Third Wish',
    });
    expect([problems.length, new Set(problems.map(({ kind }) => kind)).size]).toEqual([3, 1]);
  });
});

describe('privacy', () => {
  test.each([
    [
      'a list that a shelf names',
      {
        'lists/Hushed.txt': `// private: true\n${SECRET}`,
        'modern.yaml': 'decks: [{ key: Hushed, name: Hushed Tones }]',
      },
    ],
    [
      'a list behind a placeholder',
      {
        'lists/Hushed.txt': `// draft: true\n${SECRET}`,
        'modern.yaml': 'decks: [{ key: Hushed, placeholder: No Deck Yet }]',
      },
    ],
    [
      'an entry with private: true',
      { 'lists/Hushed.txt': SECRET, 'modern.yaml': 'decks:\n  - key: Hushed\n    private: true' },
    ],
    [
      'an entry with draft: yes',
      { 'lists/Pauper/Hushed.txt': SECRET, 'pauper.yaml': 'decks:\n  - key: hushed\n    draft: yes' },
    ],
    [
      'an entry with publish: false',
      {
        'lists/A/Hushed.txt': SECRET,
        'lists/B/Hushed.txt': SECRET,
        'modern.yaml': 'decks: [{ key: Hushed, publish: false }]',
      },
    ],
    [
      'a shelf and the lists that it names',
      { 'lists/Hushed.txt': SECRET, 'hushed.yaml': 'private: true\ndecks: [Hushed]' },
    ],
    [
      'a shelf and its folder',
      { 'lists/Hushed/Old/A.txt': SECRET, 'lists/Hushed/README.md': 'Hushed', 'hushed.yaml': 'draft: true' },
    ],
    ['a standing shelf', { 'lists/Hushed.txt': SECRET, 'modern.yaml': 'title: Hushed\npublish: false' }],
    [
      'a list on two shelves',
      {
        'lists/Hushed.txt': SECRET,
        'modern.yaml': 'decks: [Hushed]',
        'b.yaml': 'private: true\ndecks: [Hushed]',
      },
    ],
    [
      'a folder that holds private settings',
      { 'lists/Legacy/Hushed/A.txt': SECRET, 'lists/Legacy/Hushed/meta.yml': 'private: true' },
    ],
    [
      'an entry of a shelf’s file in its folder',
      { 'Pauper/Hushed.txt': SECRET, 'Pauper/shelf.yaml': 'decks: [{ key: Hushed, draft: true }]' },
    ],
  ])('%s is in no published byte, and is no problem', async (_, files) => {
    const cards = [...SAMPLE_CARDS, { name: 'Hushed Whisper', manaCost: '{U}', typeLine: 'Instant' }];
    const site = await build({
      ...files,
      'cards.json': JSON.stringify(cards),
      'lists/Legacy/Burn.txt': BURN,
    });
    expect(reports(site)).toEqual([]);
    expect(deckPaths(site)).toEqual(['/Magic/Legacy/Burn']);
    expect(await site.published()).not.toMatch(/hushed/i);
  });

  test('a slip in a private entry’s key stops the site', async () => {
    const site = await build({
      'lists/Hushed.txt': BURN,
      'modern.yaml': 'decks: [{ key: Hushd, private: true }]',
    });
    expect(reports(site)).toEqual([expect.stringMatching(/^modern.yaml:1 error .*"Hushed"/)]);
  });

  test('the owner can be shown private decks, marked', async () => {
    const site = await build(
      { 'lists/A.txt': BURN, 'modern.yaml': 'decks: [{ key: A, draft: true }]' },
      { showsPrivate: true },
    );
    expect(site.pages.get('/Magic/Modern/A').title).toBe('A (private)');
  });

  test('the owner’s notes in a list are not published', async () => {
    const site = await build({
      'lists/A.txt': [
        '// Name: Sparks',
        '// Source: a friend',
        '# hushed: pay Sam back',
        '// Burn',
        '4 Shock # hushed trade',
        '%% hushed',
        '4 Hushed Whisper %%',
        '// These were all a hushed loan',
        '4 Opt // hushed gift',
        '// 2 Hushed Whisper',
        '52 Mountain <!-- hushed -->',
        'I paid $30 for this, hushed',
      ].join('\n'),
    });
    expect(textOf(site, 'A')).toBe(
      '// Name: Sparks\n// Source: a friend\n// Burn\n4 Shock\n4 Opt\n52 Mountain ',
    );
    expect(await site.published()).not.toMatch(/hushed/i);
  });
});

test('a deck’s page does not grow with its shelf', async () => {
  const sizeAmong = async (count) => {
    const names = Array.from({ length: count }, (_, index) => [`lists/Pauper/${100 + index}.txt`, BURN]);
    return JSON.stringify((await build(Object.fromEntries(names))).pages.get('/Magic/Pauper/100').props)
      .length;
  };
  expect(await sizeAmong(90)).toBe(await sizeAmong(20));
});

describe('what other sections are offered', () => {
  async function embed(kind, text) {
    const site = await build({
      'lists/Pauper/red_rush.txt': BURN,
      'lists/Hushed.txt': `// private: true\n${SECRET}`,
    });
    return site.offers.embed({ kind, text, from: { path: 'pages/About.md' }, line: 1 });
  }

  test.each([
    ['link', 'sol ring|the ring', { name: 'sol ring', label: 'the ring', cards: [{ name: 'Sol Ring' }] }],
    ['card', 'Black Lotus', { name: 'Black Lotus', cards: undefined }],
    ['file', 'red_rush.txt', { title: 'Red Rush' }],
    ['deck', 'Pauper/red_rush', { title: 'Red Rush' }],
    ['decklist', 'red rush\n', { title: 'Red Rush' }],
    [
      'decklist',
      '// Name: Tiny\n4 Opt',
      { title: 'Tiny', deck: { entries: [{ quantity: 4 }] }, cards: [{ name: 'Opt' }] },
    ],
  ])('%s %j', async (kind, text, props) => {
    expect((await embed(kind, text)).props).toMatchObject(props);
  });

  test.each([
    ['link', 'Black Lotus'],
    ['link', 'Ice'],
    ['file', 'Hushed.txt'],
    ['deck', 'Hushed'],
    ['recipe', 'Shock'],
  ])('%s %j is not theirs to show', async (kind, text) => {
    expect(await embed(kind, text)).toBeUndefined();
  });

  test('a list that is marked private is empty', async () => {
    expect((await embed('deck', `// private: true\n${SECRET}`)).props).toEqual({});
  });
});

describe('templates', () => {
  async function start(kind, title, name, files = {}) {
    const { content } = await build(files);
    const { create, extend, page } = section.templates[kind]({ title, name, content });
    const written = Object.entries({ ...create, ...extend }).map(([path, text]) => [path.slice(6), text]);
    const site = await build({ ...files, ...Object.fromEntries(written) });
    expect(reports(site).filter((report) => !report.includes('cards.json'))).toEqual([]);
    return site.pages.get(page);
  }

  test.each(FORMATS.map(({ name }) => name))('a new %s deck keeps the rules', async (format) => {
    const page = await start(format.toLowerCase().replace(' ', '-'), 'Day: One', 'DayOne');
    expect(page).toMatchObject({ path: `/Magic/${format}/DayOne`, title: 'Day: One' });
  });

  test.each([
    ['Kitchen Table/Slivers', 'KitchenTableSlivers', '/Magic/Kitchen table/Slivers'],
    ['U/R Delver', 'URDelver', '/Magic/Commander/URDelver'],
  ])('the deck %s finds its shelf', async (title, name, path) => {
    expect((await start('deck', title, name, { 'kitchen table/A.txt': BURN })).path).toBe(path);
  });
});
