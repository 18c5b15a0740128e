import { describe, expect, test } from 'vitest';
import { decksPlaying, searchIndex } from '../../core/shelf/deckIndex';
import { SAMPLE_CARDS } from '../../testing/sampleCards';
import { arrangeShelves } from './arrangeShelves';
import { parseCardFacts } from './parseCardFacts';
import { addToShelfFile, parseShelfFile } from './shelfFile';
import { shelfPages } from './shelfPages';

function file(path, text) {
  const [name, extension] = path.split('.');
  return { path, name, extension, read: () => Buffer.from(text) };
}

const LISTS = {
  'Red.txt': 'Commander\n1 Krenko, Mob Boss\n\nDeck\n1 Shock\n1 Sol Ring\n97 Mountain',
  'IzzetTempo.csv': 'Count,Name\n4,Shock\n4,Fire/Ice\n52,Island',
};

function build(modern, lists = LISTS) {
  const problems = [];
  const shelves = arrangeShelves({
    shelves: modern ? { Modern: file('modern.yaml', modern) } : {},
    lists: Object.entries(lists).map(([path, text]) => file(path, text)),
    cards: SAMPLE_CARDS,
    report: ({ path }, found) =>
      problems.push(...found.map(({ line, message }) => `${path}:${line}: ${message}`)),
  });
  return { problems, ...shelfPages(shelves, (format, key) => `/${format}/${key}`) };
}

describe('shelves', () => {
  test('a list that no file names goes on the shelf that suits it', () => {
    const { shelves, problems } = build();
    expect(problems).toEqual([]);
    expect(shelves).toMatchObject([
      {
        title: 'Commander Decks',
        slots: [{ name: 'Red', colours: ['R'], preview: { name: 'Krenko, Mob Boss' } }],
      },
      {
        slots: [{ name: 'Izzet Tempo', preview: { name: 'Fire // Ice' } }],
        decks: [{ text: 'Deck\n4 Shock\n4 Fire/Ice\n52 Island\n' }],
      },
    ]);
  });

  test('lists that are given with no folders stay on the two standing shelves, though they look like cubes', () => {
    const binder = Array.from(
      { length: 180 },
      (_, index) => `1 Rare ${'A'.repeat(1 + (index % 15))}${'b'.repeat(index / 15)}`,
    );
    const colours = ['white', 'blue', 'black', 'red'].map((colour) => [`${colour}.txt`, '1 Sol Ring']);
    const { shelves } = build('', { 'Binder.txt': binder.join('\n'), ...Object.fromEntries(colours) });
    expect(shelves.map(({ format, decks }) => [format, decks.length])).toEqual([
      ['Commander', 1],
      ['Modern', 4],
    ]);
  });

  test('a placeholder shows Gone Missing and opens nothing, though it has a list', () => {
    const [, { slots, decks }] = build('decks:\n  - key: izzettempo\n    placeholder: not available').shelves;
    expect(slots).toEqual([
      {
        key: 'izzettempo',
        name: 'Not Available',
        preview: expect.objectContaining({ name: 'Gone Missing' }),
      },
    ]);
    expect(decks).toEqual([]);
  });

  test('a deck whose list has been removed is left out, with only a warning', () => {
    const { shelves, problems } = build('decks:\n  - key: Redd\n  - key: Red');
    expect(shelves[1].slots.map(({ key }) => key)).toEqual(['Red', 'IzzetTempo']);
    expect(problems).toEqual(['modern.yaml:2: There is no lists/Redd.txt, so this deck is left out.']);
  });

  test('every mistake is reported, with its file and line', () => {
    const yaml = 'decks:\n  - key: Emty\n  - key: Red\n    preview: Shokc\n  - key: red';
    expect(
      build(yaml, { 'Red.txt': '4 Opt\n0 Shock\n1 Negat\n1 Brainstorm\n1 Ponder', 'Empty.txt': '' }).problems,
    ).toEqual([
      expect.stringMatching(/^modern.yaml:4: .*Did you mean "Shock"/),
      expect.stringMatching(/^Red.txt:2: The quantity/),
      expect.stringMatching(/^Red.txt:3: .*Did you mean "Negate"/),
      expect.stringMatching(/^Red.txt:4: "Brainstorm" and 1 more/),

      expect.stringMatching(/^modern.yaml:5: .*already on a shelf/),
      expect.stringMatching(/^modern.yaml:2: There is no lists\/Emty.txt. Did you mean "Empty"/),
      expect.stringMatching(/^Empty.txt:1: The list has no cards/),
    ]);
  });

  test('a deck’s page holds its own cards, and who else plays them', () => {
    const [page] = build().shelves[0].decks;
    expect(page.cards.map(({ name }) => name)).toEqual(['Krenko, Mob Boss', 'Shock', 'Sol Ring', 'Mountain']);
    expect(JSON.stringify(page)).not.toContain('Fire');
    expect(decksPlaying(page.otherDecks, 'Shock')).toEqual([
      { name: 'Izzet Tempo', href: '/Modern/IzzetTempo' },
    ]);
    expect(decksPlaying(page.otherDecks, 'Sol Ring')).toEqual([]);
  });

  test('the index and the search records lead to the decks that play a card', () => {
    const { index, searchRecords } = build();
    expect([...searchIndex(index, 'shock').plays.keys()]).toEqual(['/Commander/Red', '/Modern/IzzetTempo']);
    expect(searchIndex(index, 'i').names.slice(0, 2)).toEqual(['Island', 'Fire // Ice']);
    expect(searchRecords).toContainEqual({
      group: 'Cards',
      title: 'Sol Ring',
      context: 'Red',
      href: '/Commander/Red?card=Sol+Ring',
    });
  });
});

test.each(['', 'decks:', '# Mine\ndecks:\n  - key: Red # old\n'])('a deck can be added to %j', (text) => {
  const added = addToShelfFile(text, { key: 'New', name: 'Yes: No' });
  expect(parseShelfFile(added).value.decks.at(-1)).toEqual({ key: 'New', name: 'Yes: No' });
  expect(added.match(/#/g)).toEqual(text.match(/#/g));
});

test.each([
  ['{"name":"Shock","manaCost":"R","typeLine":"Instant"}', /in braces/],
  ['{"name":"Shock","manaCost":"{R}"}', /"typeLine" is missing/],
  ['{"name":"Shock" "manaCost":"{R}"}', /not valid JSON/],
])('the card facts %s are refused by line', (row, message) => {
  const { problems } = parseCardFacts(`[\n{"name":"Opt","manaCost":"{U}","typeLine":"Instant"},\n${row}\n]`);
  expect(problems).toEqual([{ line: 3, message: expect.stringMatching(message) }]);
});
