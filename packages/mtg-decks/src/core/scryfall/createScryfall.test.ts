import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { GOBLIN_TOKEN, SAMPLE_CARDS } from '../../testing/sampleCards';
import { createScryfallStandIn } from '../../testing/scryfallStandIn';
import { parseDecklist } from '../decklist/parseDecklist';
import { createScryfall } from './createScryfall';

const HUNDRED = Array.from({ length: 100 }, (_, index) => ({
  name: `Card ${index}`,
  manaCost: '{1}',
  typeLine: 'Artifact',
}));

let standIn;
let source;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  standIn = createScryfallStandIn([...SAMPLE_CARDS, ...HUNDRED]);
  source = createScryfall({ fetch: standIn.fetch });
});

afterEach(() => vi.useRealTimers());

/** Moves the clock on until the promise settles, and gives its value or its error. */
async function settle(promise) {
  let outcome;
  promise.then(
    (value) => (outcome = value),
    (error) => (outcome = error),
  );
  while (!outcome) {
    await new Promise(setImmediate);
    await vi.advanceTimersToNextTimerAsync();
  }
  return outcome;
}

const lookUp = (list, options) => settle(source(parseDecklist(list).entries, options));

describe('finding cards', () => {
  test.each([
    ['2 Fire // Ice', 'Fire // Ice', 1],
    ['2 Fire/Ice', 'Fire // Ice', 1],
    ['4 Delver of Secrets', 'Delver of Secrets // Insectile Aberration', 1],
    ['1 Insectile Aberration', 'Delver of Secrets // Insectile Aberration', 1],
    ['4 Urza’s Saga', "Urza's Saga", 1],
    ['1 lorien revealed', 'Lórien Revealed', 1],
    ['1 Illusion // Reality', 'Illusion // Reality', 2],
    ['4 Llanowar Elves (DAR) 168', 'Llanowar Elves', 2],
    ['1 Opt (C21) 263', 'Opt', 2],
    ['1 [MI] Opt', 'Opt', 1],
    ['1 A-The One Ring', 'The One Ring', 2],
    ['4 Bosque (M21) 272', 'Forest', 2],
    ['1 Dismembr', 'Dismember', 2],
    ['1 Ring', undefined, 2],
    ['1 Nothing Like It', undefined, 2],
  ])('%s is %s, in %i requests', async (list, name, requests) => {
    const [card] = await lookUp(list);
    expect(card?.name).toBe(name);
    expect(standIn.requests).toHaveLength(requests);
  });

  test('honours a printing, by number or by set alone', async () => {
    const cards = await settle(
      source([
        { name: 'Sol Ring', set: 'C21', collectorNumber: '263' },
        { name: 'Sol Ring', set: 'c21' },
      ]),
    );
    expect(cards.map(({ set }) => set)).toEqual(['c21', 'c21']);
  });

  test('finds a token by its id', async () => {
    expect(await settle(source([GOBLIN_TOKEN]))).toMatchObject([{ name: 'Goblin', stats: '1/1' }]);
  });

  test('takes 100 cards in two batches, and pairs them by name', async () => {
    const cards = await settle(source([...HUNDRED, ...HUNDRED]));
    expect(cards.map(({ name }) => name)).toEqual([...HUNDRED, ...HUNDRED].map(({ name }) => name));
    expect(standIn.requests.map(({ identifiers }) => identifiers.length)).toEqual([75, 25]);
  });
});

describe('the rate limit', () => {
  test('holds across look-ups made at once', async () => {
    await settle(Promise.all([source(HUNDRED), source([{ name: 'Shok' }]), source([{ name: 'Opt' }])]));
    const times = standIn.requests.map(({ at }) => at);
    expect(times).toHaveLength(5);
    expect(times.slice(1).every((at, index) => at - times[index] > 500)).toBe(true);
  });

  test('is real in the stand-in', async () => {
    source = createScryfall({ fetch: standIn.fetch, gapMs: 100 });
    expect(await settle(source(HUNDRED))).toBeInstanceOf(TypeError);
    expect(standIn.requests.map(({ status }) => status)).toEqual([200, 429]);
  });

  test('a list of nonsense costs a bounded number of requests', async () => {
    await settle(source(Array.from({ length: 75 }, (_, index) => ({ name: `Nonsense ${index}` }))));
    expect(standIn.requests).toHaveLength(21);
  });

  test.each(['down', 'rubbish', 'rate-limited'])(
    'when Scryfall is %s, one request fails for all',
    async (mode) => {
      standIn.mode = mode;
      expect(await settle(source(HUNDRED))).toBeInstanceOf(Error);
      expect(await lookUp('1 Opt')).toBeInstanceOf(Error);
      expect(standIn.requests).toHaveLength(1);

      standIn.mode = 'up';
      expect(await lookUp('1 Opt', { isRetry: true })).toMatchObject([{ name: 'Opt' }]);
    },
  );

  test('retries wait longer each time', async () => {
    standIn.mode = 'rate-limited';
    for (let attempt = 0; attempt < 4; attempt += 1) await lookUp('1 Opt', { isRetry: true });
    const times = standIn.requests.map(({ at }) => at);
    expect(times.slice(1).map((at, index) => at - times[index])).toEqual([3000, 35_000, 60_000]);
  });

  test('a 429 that can be read is obeyed', async () => {
    standIn.mode = 'rate-limited';
    source = createScryfall({ fetch: (url, init) => standIn.respond(new Request(url, init)) });
    await lookUp('1 Opt');
    await lookUp('1 Opt', { isRetry: true });
    expect(standIn.requests[1].at - standIn.requests[0].at).toBe(60_000);
  });
});

describe('a bad service', () => {
  test('answers that came before a failure are kept', async () => {
    const onAnswer = vi.fn(() => (standIn.mode = 'down'));
    expect(await settle(source(HUNDRED, { onAnswer }))).toBeInstanceOf(Error);
    expect(onAnswer).toHaveBeenCalledTimes(75);
  });

  test('a reply that never comes is a failure', async () => {
    vi.useRealTimers();
    standIn.gate = new Promise(() => undefined);
    await expect(createScryfall({ fetch: standIn.fetch, timeoutMs: 20 })([{ name: 'Opt' }])).rejects.toThrow(
      /timeout/,
    );
  });

  test.each([null, {}, { data: [] }, { data: [7] }, { data: 'Opt' }])(
    '%j is a failure, not a miss',
    async (body) => {
      source = createScryfall({ fetch: async () => Response.json(body) });
      expect(await lookUp('1 Opt')).toBeInstanceOf(Error);
    },
  );
});
