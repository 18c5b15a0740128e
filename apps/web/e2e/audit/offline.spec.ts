import { builtPages } from '../support/builtSite';
import { keptOffline, test } from '../support/offline';
import { expect, visit } from '../support/test';

const PAGES_PER_TEST = 100;

// A book is kept only when the visitor asks.
const routes = builtPages().flatMap(({ route, screen }) => (screen === 'ReaderScreen' ? [] : route));

for (let first = 0; first < routes.length; first += PAGES_PER_TEST) {
  const share = routes.slice(first, first + PAGES_PER_TEST);

  test(`after one visit, pages ${first + 1} to ${first + share.length} open with no network`, async ({
    page,
    host,
  }) => {
    test.setTimeout(120_000 + share.length * 5000);
    await visit(page, '/');
    await keptOffline(page);
    await host.close();
    for (const route of share) {
      await visit(page, route);
      await expect(page.locator('h1'), route).not.toHaveText(
        /^(Unexpected Application Error!|Page not found)$/,
      );
    }
  });
}

test('keeping the site costs under 3 MB @ours', async ({ page, context }) => {
  const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
  context.on('requestfinished', (each) => each.serviceWorker() && sizes.push(each.sizes()));
  await visit(page, '/');
  await keptOffline(page);
  const transferred = (await Promise.all(sizes)).reduce(
    (sum, size) => sum + size.responseBodySize + size.responseHeadersSize,
    0,
  );
  // The code alone is more than this, so less means that requests went uncounted.
  expect(transferred).toBeGreaterThan(300_000);
  expect(transferred).toBeLessThan(3_000_000);
});
