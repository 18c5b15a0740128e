import { afterEach, expect, test, vi } from 'vitest';
import { LostFileError } from './lostFiles';
import { createPageLoader } from './pageLoader';

const PAGE = { path: '/404', description: '', screen: 'NotFoundScreen', props: { homeHref: '/' } };

function serve(...answers) {
  const fetch = vi.fn(async () => answers.shift()());
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

afterEach(() => vi.unstubAllGlobals());

test('a page is fetched once, however its address is spelt, and can then be read at once', async () => {
  const fetch = serve(() => Response.json(PAGE));
  const pages = createPageLoader('v1', {});
  expect(pages.read('/Soup')).toBeInstanceOf(Promise);
  await pages.load('/Soup/');
  expect(pages.read('/Soup')).toEqual({ page: PAGE, Screen: expect.any(Function) });
  expect(fetch.mock.calls).toEqual([['/data/v1/Soup.json']]);
});

test('a page that came with the HTML is not fetched', async () => {
  const fetch = serve();
  expect(await createPageLoader('v1', {}).load('/Soup', PAGE)).toMatchObject({ page: PAGE });
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  ['a missing file', () => new Response('', { status: 404 }), /status 404/],
  ['no connection', () => Promise.reject(new TypeError('Failed to fetch')), /Check the connection/],
])('%s is kept for reading, and the next load tries again', async (_name, failure, message) => {
  serve(failure, () => Response.json(PAGE));
  const pages = createPageLoader('v1', {});
  await pages.load('/Soup');
  expect(pages.read('/Soup').error).toBeInstanceOf(LostFileError);
  expect(pages.read('/Soup').error.message).toMatch(message);
  expect(await pages.load('/Soup')).toMatchObject({ page: PAGE });
});
