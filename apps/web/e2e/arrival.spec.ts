import { expect, hydrated, test } from './support/test';

const APP = /\/assets\/main-.*\.js$/;

/** Holds back the requests that match, until the function that it returns is called. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

test('the app is fetched after the leading picture', async ({ page }) => {
  // Stopped, so that the longest wait cannot pass.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  const release = await holdBack(page, '**/recipeThumbnails/**');
  await page.goto('./Recipes/PeaPasties', { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.fonts.ready);
  expect(requested.filter((url) => APP.test(url))).toEqual([]);

  const app = page.waitForRequest(APP);
  release();
  await app;
});

test('a picture that never arrives does not keep the app away', async ({ page }) => {
  await holdBack(page, '**/recipeThumbnails/**');
  await page.goto('./Recipes/PeaPasties', { waitUntil: 'domcontentloaded' });
  await hydrated(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pea Pasties');
});

test('a button pressed before the app has arrived acts when it does', async ({ page }) => {
  const release = await holdBack(page, APP);
  await page.goto('./Recipes/PeaPasties', { waitUntil: 'domcontentloaded' });
  await page.getByRole('button', { name: 'Search' }).click();
  release();
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
});

test('an app lost to a new deployment is recovered by one reload', async ({ page }) => {
  let documents = 0;
  page.on('request', (request) => request.isNavigationRequest() && documents++);
  await page.route(APP, (route) => (documents < 2 ? route.fulfill({ status: 404 }) : route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await hydrated(page);
  expect(documents).toBe(2);
});

test('the italic font is preloaded only by pages that use it', async ({ request }) => {
  const preloadsItalic = async (path) =>
    /rel="preload"[^>]*italic/.test(await (await request.get(path)).text());
  expect(await preloadsItalic('./Santryl/Faith')).toBe(true);
  expect(await preloadsItalic('./')).toBe(false);
});
