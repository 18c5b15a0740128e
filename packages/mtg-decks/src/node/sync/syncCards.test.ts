import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Card } from '../../core/cards/card';
import { indexCards } from '../../core/cards/indexCards';
import { createScryfallStandIn } from '../../testing/scryfallStandIn';
import { arrangeShelves } from '../shelves/arrangeShelves';
import { parseCardFacts } from '../shelves/parseCardFacts';
import { shelfPages } from '../shelves/shelfPages';
import type { DeckFiles } from './readDeckFiles';
import { syncCards, type SyncOptions } from './syncCards';

const goblin = { name: 'Goblin', manaCost: '', typeLine: 'Token Creature — Goblin', stats: '1/1' };
const shock = { name: 'Shock', manaCost: '{R}', typeLine: 'Instant' };
const CATALOGUE: Card[] = [
  { ...shock, set: 'm21', collectorNumber: '159', oracleText: 'Deal 2 damage.', prices: { usd: 0.25 } },
  { ...shock, set: 'sth', collectorNumber: '98' },
  { name: 'Mountain', manaCost: '', typeLine: 'Basic Land — Mountain', producedMana: ['R'] },
  { name: 'Dragon Fodder', manaCost: '{1}{R}', typeLine: 'Sorcery', tokens: [goblin] },
  { name: 'Fire // Ice', manaCost: '{1}{R} // {1}{U}', typeLine: 'Instant // Instant' },
  { name: 'Delver of Secrets // Insectile Aberration', manaCost: '{U}', typeLine: 'Creature // Creature' },
  { name: 'Lightning Bolt', manaCost: '{R}', typeLine: 'Instant' },
  {
    name: 'Skullclamp',
    manaCost: '{1}',
    typeLine: 'Artifact',
    legalities: { modern: 'banned', pauper: 'not_legal', legacy: 'banned' },
  },
  { name: 'Gone Missing', manaCost: '{4}{U}', typeLine: 'Sorcery' },
];
const MANY = Array.from({ length: 160 }, (_, index) => ({ ...shock, name: `Spell ${index} of Many` }));

function file(path: string, text: string) {
  const [name = '', extension = ''] = path.split('.');
  return { path, name, extension, read: () => new TextEncoder().encode(text) };
}

/** A deck that is legal in Modern but for the given lines, which start at line 1. */
const deck = (...lines: string[]) => ({
  shelves: {},
  lists: [file('Burn.txt', [...lines, '60 Mountain'].join('\n'))],
});
const bigDeck = () => ({
  ...deck(...MANY.map(({ name }) => `1 ${name}`)),
  shelves: { Modern: file('modern.yaml', 'decks: [{ key: Burn }]') },
});
const cardsFile = (...rows: object[]) => file('cards.json', JSON.stringify(rows));

let scryfall: ReturnType<typeof createScryfallStandIn>;

async function sync(files: DeckFiles, options?: Partial<SyncOptions>) {
  const result = await syncCards(files, {
    userAgent: 'Test/1.0',
    fetch: (input, init) => scryfall.respond(new Request(input, init)),
    ...options,
  });
  return {
    ...result,
    rows: JSON.parse(result.json ?? '[]') as Card[],
    reports: result.problems.map(
      ({ file, line, severity = 'error', message }) => `${file}:${line} ${severity} ${message}`,
    ),
  };
}

beforeEach(() => {
  scryfall = createScryfallStandIn([...CATALOGUE, ...MANY]);
  // The clock skips each pause, while the stand-in still sees how long it was.
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'], now: new Date('2026-03-04T12:00Z') });
  vi.setTimerTickMode('nextTimerAsync');
});
afterEach(() => vi.useRealTimers());

describe('what is stored', () => {
  it('has pictures, rules, identity, tokens and dated prices', async () => {
    const { rows, reports, cardCount } = await sync(deck('4 Shock', '4 Dragon Fodder'));
    const image = expect.stringMatching(/^https:\/\/cards\.scryfall\.io\//);
    expect(rows).toMatchObject([
      { name: 'Dragon Fodder', image, tokens: [{ ...goblin, image }] },
      { name: 'Mountain', image, producedMana: ['R'] },
      {
        ...shock,
        image,
        oracleText: 'Deal 2 damage.',
        colourIdentity: ['R'],
        prices: { usd: 0.25, date: '2026-03-04' },
      },
    ]);
    expect([cardCount, reports]).toEqual([3, []]);
  });

  it('gives a picture to everything that the pages show', async () => {
    const files = {
      ...deck(
        '1 Shock (STH) 98',
        '1 Fire/Ice',
        '1 delver of secrets',
        'Maybeboard',
        '1 Dragon Fodder',
        'Deck',
      ),
      shelves: {
        Modern: file(
          'modern.yaml',
          'decks:\n- { key: burn, preview: Lightning Bolt }\n- { key: Soon, placeholder: No Deck Yet }',
        ),
      },
    };
    const { json = '', reports } = await sync(files);
    const report = vi.fn();
    const arranged = arrangeShelves({ ...files, cards: parseCardFacts(json).value!, report });
    const { slots, decks } = shelfPages(arranged, (_, key) => key).shelves[1]!;
    const shown = [
      ...slots.map(({ preview }) => preview),
      ...decks[0]!.cards.flatMap((card) => [card, ...(card.tokens ?? [])]),
    ];

    expect(shown.map(({ name, image }) => image && name.split(' // ')[0])).toEqual([
      'Lightning Bolt',
      'Gone Missing',
      'Shock',
      'Fire',
      'Delver of Secrets',
      'Dragon Fodder',
      'Goblin',
      'Mountain',
    ]);
    expect([...reports, ...report.mock.calls.flatMap(([, problems]) => problems)]).toEqual([]);
  });

  it('keeps a named printing apart from the card that the bare name gives', async () => {
    const { rows } = await sync(
      deck('1 Shock (STH) 98', 'Sideboard', '1 Shock', 'Maybeboard', '1 Shock (M21) 159', 'Deck'),
    );
    const find = indexCards(rows);
    expect(rows).toHaveLength(3);
    expect(find({ name: 'Shock' })?.set).toBe('m21');
    expect(find({ name: 'Shock', set: 'sth', collectorNumber: '98' })?.set).toBe('sth');
  });

  it("replaces old facts, but keeps the owner's pictures, fields and other cards", async () => {
    const custom = { name: 'Homemade Hero', manaCost: '{R}', typeLine: 'Creature', image: '/hero.png' };
    const unused = { name: 'Opt', manaCost: '{U}', typeLine: 'Instant', note: 'lent out' };
    const cards = cardsFile(
      custom,
      unused,
      { ...shock, manaCost: '{G}', oracleText: '', image: '/altered.png', note: 'signed' },
      {
        name: 'Mountain',
        manaCost: '',
        typeLine: 'Land',
        set: 'old',
        image: 'https://cards.scryfall.io/old.jpg',
      },
    );
    const { rows, reports } = await sync({ ...deck('1 Shock', '1 Homemade Hero'), cards });
    expect(rows).toEqual([
      custom,
      expect.objectContaining({
        name: 'Mountain',
        set: 'tst',
        image: expect.not.stringContaining('old.jpg'),
      }),
      unused,
      expect.objectContaining({
        ...shock,
        oracleText: 'Deal 2 damage.',
        image: '/altered.png',
        note: 'signed',
      }),
    ]);
    expect(reports).toEqual([]);
  });

  it('has the legality of each format in use, and nothing of a private deck', async () => {
    const { rows, reports } = await sync({
      shelves: { pauper: file('pauper.yaml', 'decks: [Burn, { key: Hushed, private: true }]') },
      lists: [...deck('1 Skullclamp').lists, file('Hushed.txt', '4 Shock')],
    });
    expect(rows.map(({ name }) => name)).toEqual(['Mountain', 'Skullclamp']);
    expect(rows[1].legalities).toEqual({ commander: 'legal', modern: 'banned', pauper: 'not_legal' });
    expect(reports).toEqual(['Burn.txt:1 warning Skullclamp is not legal in Pauper.']);
  });

  it('is the same after a second sync', async () => {
    const files = deck('1 Shock (STH) 98', '1 Dragon Fodder', 'Sideboard', '1 Shock', 'Deck');
    const { json = '' } = await sync(files);
    vi.advanceTimersByTime(1000);
    expect((await sync({ ...files, cards: file('cards.json', json) })).json).toBe(json);
  });
});

describe('what is reported', () => {
  it.each([
    ['1 Lightnig Bolt', 'error No card is named "Lightnig Bolt". Did you mean "Lightning Bolt"?'],
    ['1 Mowntane', 'error No card is named "Mowntane". Did you mean "Mountain"?'],
    ['1 Xyzzy Plugh', 'error No card is named "Xyzzy Plugh". Check its spelling on scryfall.com.'],
    ['1 Lightning Bolt (ABC) 12', 'warning Lightning Bolt has no printing (ABC) 12, so another is shown.'],
    ['1 Skullclamp', 'warning Skullclamp is banned in Modern.'],
  ])('%s', async (line, expected) => {
    const { reports, rows } = await sync(deck('4 Shock', line));
    expect(reports).toEqual([`Burn.txt:2 ${expected}`]);
    expect(rows).toContainEqual(expect.objectContaining(shock));
  });

  it('names a slip that was copied into cards.json, and one in a preview', async () => {
    const { reports } = await sync({
      ...deck('1 Skulclamp'),
      shelves: { Modern: file('modern.yaml', 'decks:\n  - key: Burn\n    preview: Shokc') },
      cards: cardsFile({ name: 'Skulclamp', manaCost: '{1}', typeLine: 'Artifact' }),
    });
    expect(reports).toEqual([
      'Burn.txt:1 error No card is named "Skulclamp". Did you mean "Skullclamp"?',
      'modern.yaml:3 error No card is named "Shokc". Did you mean "Shock"?',
    ]);
  });

  it('holds a deck to the format of its shelf', async () => {
    const shelves = { Commander: file('commander.yaml', 'decks: [{ key: Burn }]') };
    const { reports } = await sync({ ...deck(), shelves });
    expect(reports).toContain('Burn.txt:1 warning A Commander deck has 100 cards, but this has 60.');
  });

  it('fetches and offers nothing when cards.json cannot be read', async () => {
    const { json, reports } = await sync({ ...deck(), cards: file('cards.json', '[\n{ "name": "Opt" }\n]') });
    expect(reports[0]).toMatch(/^cards\.json:2 error/);
    expect([json, scryfall.requests]).toEqual([undefined, []]);
  });
});

describe('the service', () => {
  const statuses = () => scryfall.requests.map(({ status }) => status);

  it('is asked in batches, within its rate limit, by name of the caller', async () => {
    const onProgress = vi.fn();
    await sync(bigDeck(), { onProgress });
    expect(scryfall.requests).toMatchObject(Array(3).fill({ status: 200, userAgent: 'Test/1.0' }));
    expect(onProgress).toHaveBeenNthCalledWith(1, { stage: 'Cards', done: 0, total: 161 });
    expect(onProgress).toHaveBeenLastCalledWith({ stage: 'Cards', done: 161, total: 161 });
  });

  it.each([
    ['rate-limited', 429, 60_000],
    ['down', 0, 3000],
  ] as const)('is left alone when %s, then asked only for the rest', async (mode, status, pause) => {
    const { rows } = await sync(bigDeck(), {
      onProgress: ({ done }) => done === 75 && (scryfall.mode = mode),
      onRetry: () => (scryfall.mode = 'up'),
    });
    expect(rows).toHaveLength(161);
    expect(statuses()).toEqual([200, status, 200, 200]);
    expect(scryfall.requests[2]!.at - scryfall.requests[1]!.at).toBeGreaterThanOrEqual(pause);
  });

  it.each([
    ['down', 'Scryfall could not be reached. Are you online?', 2],
    ['rubbish', 'Scryfall sent a reply that is not card data.', 2],
    ['rate-limited', 'Scryfall asks for a pause of 60 seconds.', 4],
  ] as const)('is given up on when it stays %s', async (mode, message, attempts) => {
    scryfall.mode = mode;
    await expect(sync(deck())).rejects.toThrow(message);
    expect(statuses()).toHaveLength(attempts);
  });
});
