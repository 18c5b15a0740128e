import { expectBackToKeepPlace } from './support/recipes';
import { expect, hydrated, test, visit } from './support/test';

const LORE_CHUNK = /\/assets\/LoreScreen-/;
const title = (page) => page.getByRole('heading', { level: 1 });
const loreTile = (page) => page.getByRole('main').getByRole('link', { name: 'Ambrey Lore' });

function countDocuments(page) {
  const documents = [];
  page.on('request', (request) => request.isNavigationRequest() && documents.push(request.url()));
  return documents;
}

for (const intent of ['hover', 'focus']) {
  test(`${intent} fetches the next page's code and data, so that the click needs no network`, async ({
    page,
    context,
  }) => {
    await visit(page, '/');
    const chunk = page.waitForRequest(LORE_CHUNK);
    await loreTile(page)[intent]();
    // Importing it here waits for the same modules that the page has asked for.
    await page.evaluate((url) => import(url).then(() => undefined), (await chunk).url());
    await context.setOffline(true);
    await loreTile(page).click();
    await expect(title(page)).toHaveText('History of Ambrey');
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test("a finger that lands on a link fetches the next page's code before it lifts", async ({
    page,
    context,
  }) => {
    await visit(page, '/');
    await loreTile(page).scrollIntoViewIfNeeded();
    const { x, y } = await loreTile(page).boundingBox();
    const chunk = page.waitForRequest(LORE_CHUNK);
    const browser = await context.newCDPSession(page);
    await browser.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 5, y: y + 5 }],
    });
    await chunk;
    await expect(title(page)).toHaveText(/^Hello/);
  });
});

test('a link to the page on show adds no history, and a modified click opens a tab', async ({
  page,
  context,
}) => {
  await visit(page, '/Recipes');
  const entries = await page.evaluate(() => history.length);
  const sidebar = page.getByRole('navigation', { name: 'Pastimes' });
  await sidebar.getByRole('link', { name: 'Recipes' }).click();
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: /Pea Pasties/ }).click({ modifiers: ['ControlOrMeta'] });
  await expect(await opened).toHaveURL(/Recipes\/PeaPasties$/);
  await expect(page).toHaveURL(/Recipes$/);
});

test('the old page stays while the next loads, and gives up after 120,000 ms', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/');
  await page.route(LORE_CHUNK, () => undefined);
  const asked = page.waitForRequest(LORE_CHUNK);
  await page.clock.pauseAt(Date.now() + 60_000);
  await loreTile(page).click();
  await asked;

  await page.clock.fastForward(119_000);
  await expect(title(page)).toHaveText(/^Hello/);
  await page.clock.fastForward(1_000);
  await page.clock.resume();
  await expect(title(page)).toHaveText('Unexpected Application Error!');
  await expect(page.getByRole('alert')).toContainText('120000 ms');
  await expect(page.getByRole('navigation', { name: 'Pastimes' })).toBeVisible();

  await page.unroute(LORE_CHUNK);
  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(title(page)).toHaveText('History of Ambrey');
});

test('the reader gives up on its worker after 120,000 ms too', async ({ page }) => {
  await page.clock.install();
  await page.route(/pdf\.worker/, () => undefined);
  const asked = page.waitForRequest(/\.pdf$/);
  await visit(page, '/Btv/Read');
  await asked;
  await page.clock.fastForward(120_000);
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
});

test('a chunk lost to a new deployment is recovered by one reload', async ({ page }) => {
  await visit(page, '/');
  const documents = countDocuments(page);
  await page.route(LORE_CHUNK, (route) =>
    documents.length === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await loreTile(page).click();
  await expect(title(page)).toHaveText('History of Ambrey');
  await hydrated(page);
  expect(documents).toHaveLength(1);
});

test('a chunk that stays lost ends on the error screen, not in a loop', async ({ page }) => {
  await visit(page, '/');
  const documents = countDocuments(page);
  await page.route(LORE_CHUNK, (route) => route.fulfill({ status: 404 }));
  const reloaded = page.waitForEvent('load');
  await loreTile(page).click();
  await reloaded;
  await expect(title(page)).toHaveText('Unexpected Application Error!');
  await page.waitForLoadState('networkidle');
  expect(documents).toHaveLength(1);
});

test('Back returns to the same place in the recipe index', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 320 });
  await expectBackToKeepPlace(page, 'Squash Frittata');
});
