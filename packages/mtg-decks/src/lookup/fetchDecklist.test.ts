import { afterEach, expect, test, vi } from 'vitest';
import { fetchDecklist, prefetchDecklist } from './fetchDecklist';

afterEach(() => vi.unstubAllGlobals());

test('takes over a download that has already ended, and starts a new one after that', async () => {
  const replies = [new Response('4 Shock'), new Response('', { status: 503 }), new Response('2 Opt')];
  vi.stubGlobal('fetch', async () => replies.shift());
  await prefetchDecklist('/deck.txt');
  expect((await fetchDecklist('/deck.txt')).entries).toMatchObject([{ name: 'Shock' }]);
  await expect(fetchDecklist('/deck.txt')).rejects.toThrow('503');
  expect((await fetchDecklist('/deck.txt')).entries).toMatchObject([{ name: 'Opt' }]);
});
