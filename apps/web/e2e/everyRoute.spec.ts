import { gzipSync } from 'node:zlib';
import { allRoutes } from './support/routes';
import { expect, expectAccessible, test, visit } from './support/test';

const SHARES = 6;
const READER = /^\/(Dnd\/DndRules|Btv\/(Read|Sheet))$/;
const scriptBudget = (route) => (route === '/' ? 105_000 : READER.test(route) ? Infinity : 140_000);

async function scriptWeight(page, sizes) {
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  let total = 0;
  for (const url of new Set(urls.filter((each) => /\.m?js$/.test(each)))) {
    if (!sizes.has(url)) sizes.set(url, gzipSync(await (await page.request.get(url)).body()).length);
    total += sizes.get(url);
  }
  return total;
}

for (let share = 0; share < SHARES; share++) {
  test(`every route hydrates, is accessible, is light and fits 320 px (${share + 1} of ${SHARES})`, async ({
    page,
    request,
  }) => {
    test.setTimeout(900_000);
    const routes = (await allRoutes(request)).filter((_, index) => index % SHARES === share);
    expect(routes.length).toBeGreaterThan(10);
    const sizes = new Map();

    for (const route of routes) {
      await test.step(route, async () => {
        await page.setViewportSize({ width: 1440, height: 900 });
        expect((await visit(page, route)).status()).toBe(200);
        await expect(page.locator('h1')).toHaveCount(1);
        await expect(page.locator('h1')).not.toHaveText(/Unexpected Application Error/);
        const weight = await scriptWeight(page, sizes);
        expect(weight).toBeGreaterThan(50_000);
        expect(weight).toBeLessThanOrEqual(scriptBudget(route));
        await expectAccessible(page);

        await page.setViewportSize({ width: 320, height: 640 });
        await expect
          .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
          .toBeLessThanOrEqual(320);
      });
    }
  });
}

test('every page describes itself, and no link or picture leads nowhere', async ({
  page,
  request,
  baseURL,
}) => {
  const ids = new Map();
  const links = new Set();
  const titles = [];
  await page.goto('manifest.webmanifest');

  for (const route of await allRoutes(request)) {
    const html = await (await request.get(`.${route}`)).text();
    const found = await page.evaluate((text) => {
      const parsed = new DOMParser().parseFromString(text, 'text/html');
      const values = (selector, name) =>
        [...parsed.querySelectorAll(selector)].map((each) => each.getAttribute(name));
      return {
        title: parsed.title,
        described: values(
          'meta[name=description], meta[property="og:title"], meta[property="og:image"]',
          'content',
        ).filter(Boolean),
        canonical: values('link[rel=canonical]', 'href'),
        ids: values('[id]', 'id'),
        links: [...values('a[href], link[href]', 'href'), ...values('[src]', 'src')],
      };
    }, html);
    expect(found.described, route).toHaveLength(3);
    expect(found.canonical).toEqual([`https://example.org/hobby${route}`]);
    const url = new URL(`.${route}`, baseURL);
    titles.push(found.title);
    ids.set(url.pathname, found.ids);
    for (const link of found.links) links.add(new URL(link, url).href.replace(/\?[^#]*/, ''));
  }
  expect(new Set(titles).size).toBe(titles.length);

  const broken = [];
  for (const { href, origin, pathname, hash } of [...links].map((link) => new URL(link))) {
    if (origin !== new URL(baseURL).origin) continue;
    const isThere = ids.has(pathname)
      ? !hash || hash.includes('=') || ids.get(pathname).includes(decodeURIComponent(hash.slice(1)))
      : (await request.head(href)).ok();
    if (!isThere) broken.push(href);
  }
  expect(broken).toEqual([]);
});
