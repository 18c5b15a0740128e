import { expect, it } from 'vitest';
import { withinBudget } from './budget';

const files = ['/a.webp', '/b.webp', '/app.js', '/page.json'].map((url) => ({
  url,
  revision: '1',
  size: 100,
}));

it.each([
  [400, ['/a.webp', '/b.webp', '/app.js', '/page.json'], false],
  [300, ['/a.webp', '/app.js', '/page.json'], true],
  [100, ['/app.js', '/page.json'], true],
])('gives up only pictures to fit %i bytes', (budget, urls, warns) => {
  const { precache, warning } = withinBudget(files, budget);
  expect([precache.map(({ url }) => url), Boolean(warning)]).toEqual([urls, warns]);
});

it('says what is given up, and what the rest costs', () => {
  const large = files.map((file) => ({ ...file, size: 2_100_000 }));
  expect(withinBudget(large).warning).toMatch(/the 3 MB .* 2 pictures only once seen.* 4\.2 MB/);
});
