import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { requestKey } from '../core/cards/cardName';
import { createCardCache } from './cardCache';
import { createCardStore } from './cardStore';
import { withCache } from './withCache';

const KEY = 'mtg-decks:cards';
const DAY = 24 * 60 * 60 * 1000;
const OPT = { name: 'Opt' };

let stored;
let source;

beforeEach(() => {
  vi.useFakeTimers();
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  source = vi.fn(async (requests) => requests.map(({ name }) => (name === 'Nothing' ? null : { name })));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A new page, whose components each make one of these calls. */
async function visit(...calls) {
  const store = createCardStore(withCache(source));
  for (const requests of calls) store.request(requests);
  await vi.runAllTimersAsync();
  return store;
}

test('requests made together go out together, once each', async () => {
  await visit([OPT], [{ name: 'opt' }, { name: 'Shock' }]);
  expect(source.mock.calls.map(([requests]) => requests.map(({ name }) => name))).toEqual([['Opt', 'Shock']]);
});

test('answers and misses last for seven days', async () => {
  const requests = [OPT, { name: 'Nothing' }];
  await visit(requests);
  vi.advanceTimersByTime(7 * DAY - 1000);
  expect([...(await visit(requests)).get().values()]).toMatchObject([OPT, null]);
  expect(source).toHaveBeenCalledTimes(1);

  vi.advanceTimersByTime(2000);
  await visit(requests);
  expect(source).toHaveBeenCalledTimes(2);
});

test('a failure is not cached, and can be retried', async () => {
  source.mockRejectedValueOnce(new Error('offline'));
  const store = await visit([OPT]);
  expect(store.get().get(requestKey(OPT))).toBe('failed');
  expect(stored.size).toBe(0);

  store.request([OPT], true);
  await vi.runAllTimersAsync();
  expect(store.get().get(requestKey(OPT))).toMatchObject(OPT);
});

test('the cache is bounded, and drops the oldest', async () => {
  await visit([OPT]);
  await visit(Array.from({ length: 1500 }, (_, index) => ({ name: `Card ${index}` })));
  const cached = createCardCache().read();
  expect([cached.size, cached.has(requestKey(OPT))]).toEqual([1500, false]);
});

test('full storage makes room for the newest', async () => {
  await visit(Array.from({ length: 50 }, (_, index) => ({ name: `Card ${index}` })));
  localStorage.setItem = (key, text) => {
    if (text.length > 1000) throw new Error('QuotaExceededError');
    stored.set(key, text);
  };
  await visit([OPT]);
  expect(stored.get(KEY)).toContain('"Opt"');
});

test.each([
  ['corrupt', () => stored.set(KEY, '{"version":1,"data":[["opt||",')],
  [
    'of the wrong shape',
    () => stored.set(KEY, `{"version":1,"data":[["opt||",${Date.now()},{"name":7}],3]}`),
  ],
  ['from a later release', () => stored.set(KEY, '{"version":2,"data":{}}')],
  ['blocked', () => vi.stubGlobal('localStorage', undefined)],
])('storage that is %s is no obstacle', async (_state, spoil) => {
  spoil();
  expect((await visit([OPT])).get().get(requestKey(OPT))).toMatchObject(OPT);
});
