import { keptOffline, test } from './support/offline';
import { expect, expectAccessible, hydrated, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64');

test('after one visit, search, a recipe’s picture and cook mode work with no network', async ({
  page,
  host,
}) => {
  await visit(page, '/');
  await keptOffline(page);
  await host.close();

  await visit(page, '/Santryl/Faith');
  await page.keyboard.press('/');
  await page.keyboard.type('pasties');
  await page.getByRole('option', { name: /^Pea Pasties/ }).click();
  await expect(page.getByText('½ tsp nigella seeds')).toBeVisible();
  await expect
    .poll(() => page.locator('main img').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Cook mode' }).click();
  await expect(page.getByRole('dialog')).toContainText('For the dough');
});

test('missing pages, PDFs and Storybook are never answered with Home', async ({ page, host }) => {
  await visit(page, '/');
  await keptOffline(page);
  const pdf = await page.evaluate(() =>
    fetch('Santryl.pdf').then((reply) => reply.headers.get('content-type')),
  );
  expect(pdf).toBe('application/pdf');
  expect((await visit(page, '/Nowhere')).status()).toBe(404);

  await host.close();
  expect((await visit(page, '/Nowhere')).status()).toBe(404);
  await expect(page.locator('h1')).toHaveText('Page not found');
  expect((await visit(page, '/Santryl.pdf')).status()).toBe(503);
  await expect(page.locator('h1')).toHaveText('Not available offline');
  await expectAccessible(page);
  await expect((await page.context().newPage()).goto('storybook/')).rejects.toThrow(/net::ERR_/);
});

test.describe('on a phone with no network', () => {
  test.use(PHONE);
  test.beforeEach(async ({ page, host }) => {
    await visit(page, '/');
    await keptOffline(page);
    await host.close();
  });

  test('an address opens at its heading, and again after a reload', async ({ page }) => {
    const heading = page.getByRole('heading', { name: /^Pettifer/ });
    await visit(page, '/Santryl/Faith#pettifer');
    await expect(heading).toBeInViewport();
    await page.reload();
    await hydrated(page);
    await expect(heading).toBeInViewport();
  });

  test('a custom card with no picture shows its name, small and large', async ({ page }) => {
    await visit(page, '/CustomPrecon/NightFerry');
    const card = page.getByRole('link', { name: /^Marl, the Ferryman/ });
    await expect(card).toContainText('Marl, the Ferryman');
    await expect(card.locator('img')).toHaveCount(0);
    await tapAt(card);
    await expect(page.getByRole('dialog').locator('strong').first()).toHaveText('Marl, the Ferryman');
    await expect(page.getByRole('dialog').locator('picture')).toHaveCount(0);
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);
  });

  test('the map opens as a picture, and other files say that they are not kept', async ({ page }) => {
    await page.goto('SantrylMap.png');
    await expect
      .poll(() => page.locator('img').evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(1000);

    await visit(page, '/decklists/NightFerry/far-jetty.jpg');
    await expect(page.locator('h1')).toHaveText('Not available offline');
    await tapAt(page.getByRole('link', { name: 'Go to the home page' }));
    await expect(page).toHaveURL(/hobby\/$/);
    await page.goBack();
    await expect(page.locator('h1')).toHaveText('Not available offline');
  });
});

test('nothing is kept under Save-Data', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'connection', { value: { saveData: true } }),
  );
  await page.clock.install();
  await visit(page, '/');
  await page.clock.runFor(60_000);
  await page.waitForLoadState('networkidle');
  expect(
    await page.evaluate(() => navigator.serviceWorker.getRegistrations().then(({ length }) => length)),
  ).toBe(0);
});

test('card pictures that were seen are kept, unless they are opaque', async ({ page, context }) => {
  await visit(page, '/');
  await keptOffline(page);
  const loads = (name, crossOrigin) =>
    page.evaluate(
      (picture) =>
        Object.assign(new Image(), picture)
          .decode()
          .then(
            () => true,
            () => false,
          ),
      { crossOrigin, src: `https://cards.scryfall.io/normal/${name}.jpg` },
    );
  const headers = { 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' };
  await context.route('https://cards.scryfall.io/**', (route) =>
    route.fulfill({ body: PIXEL, contentType: 'image/gif', headers }),
  );
  expect([await loads('seen', 'anonymous'), await loads('opaque', null)]).toEqual([true, true]);
  await expect
    .poll(() => page.evaluate(() => caches.match('https://cards.scryfall.io/normal/seen.jpg').then(Boolean)))
    .toBe(true);

  await context.unrouteAll();
  await visit(page, '/');
  expect([
    await loads('seen', 'anonymous'),
    await loads('opaque', null),
    await loads('unseen', 'anonymous'),
  ]).toEqual([true, false, false]);
});

test('a saved book opens with no network, in ranges, until it is removed', async ({ page, host }) => {
  await visit(page, '/Dnd/DndRules');
  await keptOffline(page);
  await page.getByRole('button', { name: /^\d+\.\d MB.*Save for offline/ }).click();
  const saved = page.getByRole('button', { name: /^Saved/ });
  await expect(saved).toBeVisible({ timeout: 60_000 });
  await host.close();

  await visit(page, '/');
  await visit(page, '/Dnd/DndRules#page=4');
  await expect(page.locator('.page[data-page-number="4"] .textLayer')).toContainText(/\w{5}/);
  const readStart = () =>
    page.evaluate(() =>
      fetch('../Santryl.pdf', { headers: { range: 'bytes=1-3' } }).then(
        async (reply) => [reply.status, await reply.text()],
        () => 'gone',
      ),
    );
  expect(await readStart()).toEqual([206, 'PDF']);

  await saved.click();
  await expect(page.getByRole('button', { name: /Save for offline/ })).toBeVisible();
  expect(await readStart()).toBe('gone');
});
