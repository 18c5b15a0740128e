import { collect } from '@site/engine/testing';
import { pages, worlds } from '@site/lore/node';
import { decks } from '@site/mtg-decks/node';
import { expect, test } from 'vitest';

const BURN = '4 Shock\n1 Krenko, Mob Boss\n55 Mountain\n\nMaybeboard\n1 Opt\n';
const PLAN = 'Point every [[Shock]] at the other player.';
const CARDS = ['Shock', 'Krenko, Mob Boss', 'Mountain', 'Opt'].map((name) => ({
  name,
  manaCost: '',
  typeLine: name === 'Mountain' ? 'Basic Land' : 'Instant',
}));

function build(lists, others = {}, sections = [worlds({ path: '/World' }), pages()]) {
  const files = Object.entries(lists).map(([path, text]) => [`decks/lists/Modern/${path}`, text]);
  return collect([decks({ path: '/Magic' }), ...sections], {
    'decks/cards.json': JSON.stringify(CARDS),
    ...Object.fromEntries(files),
    ...others,
  });
}

const primerOf = (site, key = 'Burn') => site.pages.get(`/Magic/Modern/${key}`).props.open.primer;
const warnings = ({ problems }) =>
  problems.map(({ file, line, message }) => `${file.slice(19)}:${line} ${message}`);

function cardLinks(site) {
  const found = [];
  JSON.stringify(primerOf(site), (_, value) => {
    if (value?.screen === 'CardEmbed') found.push(`${value.props.name} as ${value.props.label}`);
    return value;
  });
  return found;
}

test('names become card links, ahead of the lore, and other links still work', async () => {
  const site = await build(
    { 'Burn.txt': BURN, 'burn.md': '[[shock]], [[Krenko]], [[Mountain|a land]] and [[Harbour]].' },
    { 'lore/Mountain.md': 'Tall.', 'lore/Harbour.md': 'Wet.' },
  );
  expect(cardLinks(site)).toEqual(['Shock as shock', 'Krenko, Mob Boss as Krenko', 'Mountain as a land']);
  expect(JSON.stringify(primerOf(site))).toContain('/World/Harbour');
  expect(warnings(site)).toEqual([]);
});

test('a card that the deck does not play is linked, with a warning unless it is on purpose', async () => {
  const site = await build({ 'Burn.txt': BURN, 'Burn.md': '[[Opt]]\n\n[[Shok]] and [[card:Counterspell]]' });
  expect(cardLinks(site)).toEqual(['Opt as Opt', 'Shok as Shok', 'Counterspell as Counterspell']);
  expect(warnings(site)).toEqual([
    'Burn.md:1 The primer names "Opt", which this deck does not play. If that is on purpose, write [[card:Opt]].',
    'Burn.md:3 The primer names "Shok", which this deck does not play. Did you mean "Shock"?',
  ]);
});

test('a split card keeps both names, and a link to a heading stays in the tab', async () => {
  const site = await build({
    'Burn.txt': '4 Fire // Ice\n56 Mountain',
    'Burn.md': '[[Fire // Ice]], [[Fire/Ice]] and [[#More]]\n\n## More\n\nLater.',
  });
  expect(cardLinks(site)).toEqual(['Fire // Ice as Fire // Ice', 'Fire // Ice as Fire/Ice']);
  expect(JSON.stringify(primerOf(site))).toContain('"href":"#more"');
});

test('an empty primer has no tab, but one that only shows something has', async () => {
  const site = await build({
    'Burn.txt': BURN,
    'Burn.md': '%% Later %%',
    'Ice.txt': BURN,
    'Ice.md': '![[Burn.txt]]',
  });
  expect(primerOf(site)).toBeUndefined();
  expect(JSON.stringify(primerOf(site, 'Ice'))).toContain('DeckEmbed');
});

test('search finds it, and leads to its tab', async () => {
  const site = await build({ 'Burn.txt': BURN, 'Burn.md': PLAN });
  const published = await site.published();
  expect(published).toContain('Point every Shock at the other player.');
  expect(published).toContain('/Magic/Modern/Burn?tab=Primer');
});

test.each([
  ['a comment', { 'Burn.md': `${PLAN} %% [[Hushed]] %%\n\n> [!secret]\n> Hushed` }],
  ['a private primer', { 'Burn.md': '---\nprivate: true\n---\nHushed' }],
  ['the primer of a private list', { 'Ice.txt': `// private: true\n${BURN}`, 'Ice.md': 'Hushed' }],
  [
    'such a primer that repeats the list',
    { 'Ice.txt': `// private: true\n${BURN}`, 'Ice.md': `${PLAN}\n\n60 Hushed Whisper\n${BURN}` },
  ],
  [
    'the primer of a private entry',
    { 'Ice.txt': BURN, 'Ice.md': 'Hushed', 'shelf.yaml': 'decks: [{ key: Ice, private: true }]' },
  ],
])('%s is in no published byte', async (_, files) => {
  const site = await build({ 'Burn.txt': BURN, ...files });
  expect(await site.published()).not.toContain('Hushed');
  expect(warnings(site)).toEqual([]);
});

test('a note that holds a decklist is still a deck, and a primer only if it has something to say', async () => {
  const site = await build({
    'Alone.md': `${PLAN}\n\n${BURN}`,
    'Burn.txt': BURN,
    'Burn.md': BURN,
    'Both.txt': BURN,
    'Both.md': `${PLAN}\n\n${BURN}`,
  });
  const keys = ['Alone', 'Burn', 'Burn-md', 'Both', 'Both-md'];
  expect(keys.filter((key) => primerOf(site, key))).toEqual(['Both']);
});

test.each(['Burn.md', 'Burn/Burn.md', 'Burn/primer.md'])('a deck that is a folder finds %s', async (path) => {
  expect(cardLinks(await build({ 'Burn/deck.txt': BURN, [path]: PLAN }))).toEqual(['Shock as Shock']);
});

test.each([
  [{ 'Brun.md': PLAN }, undefined, /^Brun.md:1 .*give it the name of the list/],
  [{ 'Todo.txt': 'buy milk', 'Todo.md': PLAN }, undefined, /^Todo.md:1 .*no deck of its own/],
  [{ 'Burn.md': PLAN }, [], /^Burn.md:1 .*needs a section that reads Markdown/],
])('%j is not dropped in silence', async (files, sections, message) => {
  const site = await build({ 'Burn.txt': BURN, ...files }, {}, sections);
  expect(warnings(site)).toContainEqual(expect.stringMatching(message));
});
