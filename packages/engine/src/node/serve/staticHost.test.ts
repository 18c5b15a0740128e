import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../../testing/tempFolder';
import { startStaticHost } from './staticHost';

async function get(path, headers = {}) {
  const folder = tempFolder({
    'index.html': 'home',
    'a.html': 'page',
    'b/index.html': 'folder',
    '404.html': 'lost',
    'book.pdf': '0123456789',
  });
  const host = await startStaticHost({ folder, base: '/hobby/' });
  onTestFinished(host.close);
  const response = await fetch(new URL(path, host.url), { headers, redirect: 'manual' });
  return [response.status, response.headers.get('location') ?? (await response.text())];
}

it.each([
  ['/hobby/', 200, 'home'],
  ['/hobby/a?x=1', 200, 'page'],
  ['/hobby/a/', 404, 'lost'],
  ['/hobby/b?x=1', 302, '/hobby/b/?x=1'],
  ['/hobby/b/', 200, 'folder'],
  ['/hobby/missing.pdf', 404, 'lost'],
  ['/hobby', 302, '/hobby/'],
  ['/a', 404, 'lost'],
])('answers %s with %i', async (path, ...answer) => {
  expect(await get(path)).toEqual(answer);
});

it('serves ranges', async () => {
  expect(await get('book.pdf', { range: 'bytes=2-4' })).toEqual([206, '234']);
  expect(await get('book.pdf', { range: 'bytes=20-' })).toEqual([416, '']);
});
