import { readFile, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { startStaticHost } from '@site/engine/tools';
import { PDFDocument } from '@cantoo/pdf-lib';
import { linesOf, tiles } from './support/decks';
import { test } from './support/scryfall';
import { expect, expectAccessible, visit } from './support/test';

const MAX_SCRIPT_BYTES = 150_000;

const openers = (page: Page) => page.getByRole('link', { name: /^View Decklist/ });
const shownCard = (page: Page) => page.getByRole('group', { name: 'Shown card' });
const cardNames = (page: Page) => page.getByRole('list', { name: 'Deck', exact: true }).getByRole('button');

test('the shelves have their rows, and a placeholder opens nothing', async ({ page }) => {
  await visit(page, '/Magic/Commander');
  expect(await linesOf(tiles(page), 'top')).toEqual([5, 3, 2]);
  await expect(tiles(page).last()).toContainText('No Deck Yet');
  await expect(tiles(page).last().getByRole('img', { name: 'Gone Missing' })).toBeVisible();
  await expect(tiles(page).last().getByRole('link')).toHaveCount(0);

  await visit(page, '/Magic/Modern');
  expect(await linesOf(tiles(page), 'top')).toEqual([4, 1]);
});

test('the grid costs one request, a deck two, and hovering or returning none', async ({ page, scryfall }) => {
  await visit(page, '/Magic/Commander');
  await expect(tiles(page).first().locator('img')).toBeVisible();
  expect(scryfall.requests.length).toBeLessThanOrEqual(1);
  await expect(page.locator('link[rel=preconnect][href*="scryfall.io"]')).toHaveCount(1);

  await openers(page).first().click();
  await expect(shownCard(page).locator('img')).toHaveAttribute('alt', /^Korvold/);
  await cardNames(page).last().hover();
  await expect(shownCard(page).locator('img')).toHaveAttribute('alt', /^Z/);
  const requests = [...scryfall.requests];
  expect(requests.length).toBeLessThanOrEqual(3);
  expect(requests.filter(({ status }) => status !== 200)).toEqual([]);

  await page.reload();
  await expect(shownCard(page).locator('img')).toHaveAttribute('crossorigin', 'anonymous');
  await page.getByRole('button', { name: '1 Sol Ring' }).hover();
  await expect(shownCard(page).locator('img')).toHaveAttribute('alt', 'Sol Ring');
  expect(scryfall.requests).toEqual(requests);
});

test('a deck opens as specified, at its own address, and Back closes it', async ({ page }) => {
  await page.setViewportSize({ width: 1800, height: 700 });
  await visit(page, '/Magic/Commander');
  const opener = openers(page).first();
  await opener.focus();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/Magic\/Commander\/Feast$/);

  const dialog = page.getByRole('dialog');
  expect((await dialog.boundingBox())!.width).toBe(1536);
  await expect(page.locator('body')).toHaveCSS('overflow', 'hidden');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(0);
  expect(await linesOf(cardNames(page), 'left')).toHaveLength(4);
  const [list, picture] = [
    await dialog.getByRole('list').first().boundingBox(),
    await shownCard(page).boundingBox(),
  ];
  expect(list!.width / picture!.width).toBeCloseTo(3 / 2);

  await expect(dialog.getByRole('button', { name: /Korvold/ })).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(shownCard(page)).toContainText('Abrupt Decay');
  await page.keyboard.press('ArrowRight');
  await expect(shownCard(page)).not.toContainText('Abrupt Decay');
  await page.keyboard.press('End');
  await expect(shownCard(page).getByRole('img').first()).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.goBack();
  await expect(dialog).toHaveCount(0);
  await expect(opener).toBeFocused();
});

test('a deck with an apostrophe and a space in its key is served, opens on a card, downloads, and closes to its tile', async ({
  page,
}) => {
  const list = await (await page.request.get("./decklists/Crow's%20Nest.txt")).text();
  await visit(page, "/Magic/Modern/Crow's%20Nest?card=Titans'+Nest");
  await expect(shownCard(page)).toContainText("Titans' Nest");
  expect((await page.getByRole('dialog').boundingBox())!.width).toBe(1200);

  await page.getByRole('tab', { name: 'Export' }).click();
  await page.getByLabel('Format').selectOption('Plain text');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe(list);

  await page.keyboard.press('Escape');
  await expect(page.getByRole('link', { name: /^View Decklist: Crow's Nest/ })).toBeFocused();
});

test('a card leads to the decks that play it, and the index loads only then', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page, '/Magic/Modern');
  expect(fetched.filter((url) => /decklists|OpenDeck/.test(url))).toEqual([]);

  await page.getByRole('button', { name: 'Blue', exact: true }).click();
  await page.getByLabel('Plays the card').fill('consider');
  await expect(tiles(page).first()).toContainText('Plays Consider');
  await openers(page).first().click();
  await expect(shownCard(page)).toContainText('Also in');

  await shownCard(page)
    .getByRole('link', { name: /^Cheap Wings/ })
    .click();
  await expect(page.getByRole('dialog', { name: /^Cheap Wings/ })).toBeVisible();
  await expect(page.getByRole('button', { name: '4 Consider' })).toBeFocused();
});

test('with Scryfall refusing, cards are drawn until Retry works', async ({ page, scryfall }) => {
  scryfall.mode = 'rate-limited';
  await visit(page, '/Magic/Modern/Wings');
  await expect(shownCard(page).getByRole('img', { name: 'Consider' })).toContainText('Instant');
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  expect(scryfall.requests).toHaveLength(1);

  scryfall.mode = 'up';
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(shownCard(page).locator('img')).toBeVisible();
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(tiles(page).first().locator('img')).toBeVisible();
});

test('pictures load without CORS, and those that fail come back on Retry', async ({ page, scryfall }) => {
  const pictures = 'https://cards.scryfall.io/**';
  await page.route(pictures, (route) => route.abort());
  await visit(page, '/Magic/Commander/Feast');
  await cardNames(page).last().click();
  await expect(page.getByText('Some pictures could not be loaded.')).toBeInViewport();

  await page.unroute(pictures);
  await page.route(pictures, async (route) =>
    (await route.request().headerValue('origin')) ? route.abort() : route.fallback(),
  );
  await page.getByRole('button', { name: 'Retry' }).click();
  const picture = shownCard(page).locator('img:not([crossorigin])');
  await expect(picture).toHaveJSProperty('naturalWidth', 488);
  await expect(picture).toHaveAttribute('src', /\.jpg$/);
  await expect(page.getByRole('button', { name: 'Retry' })).toHaveCount(0);
  expect(scryfall.requests.length).toBeLessThanOrEqual(3);
});

test('the address follows the filter, the card and the tab, and Back does not undo Close', async ({
  page,
}) => {
  await visit(page, '/Magic/Commander');
  await visit(page, '/Magic/Modern');
  await page.getByLabel('Plays the card').pressSequentially('delver of secrets');
  await page.reload();
  await expect(page.getByLabel('Plays the card')).toHaveValue('delver of secrets');
  await expect(tiles(page)).toHaveCount(1);
  await openers(page).first().click();

  await page.getByRole('button', { name: 'Flip' }).click();
  await expect(page).toHaveURL(/\?card=Insectile\+Aberration$/);
  await expect(page.getByRole('button', { name: 'Flip' })).toBeFocused();
  await page.getByRole('tab', { name: 'Export' }).click();
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Export', selected: true })).toBeVisible();
  await page.getByRole('tab', { name: 'Cards' }).click();
  await expect(shownCard(page).getByRole('img', { name: 'Insectile Aberration' })).toBeVisible();
  await page.getByRole('button', { name: '4 Consider' }).click();
  await expect(page).toHaveURL(/\?card=Consider$/);

  await shownCard(page).getByRole('link').last().click();
  await expect(page.getByRole('dialog', { name: /^Cheap Wings/ })).toHaveCount(0);
  // A second Escape, while the first is still taking effect, must not leave the shelf.
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByLabel('Plays the card')).toHaveValue('delver of secrets');
  await page.goBack();
  await expect(page).toHaveURL(/\/Magic\/Commander$/);
});

test('the lines that embed a deck work on a page of another origin', async ({ page }) => {
  await visit(page, '/Magic/Modern/Wings?tab=Export');
  await page.getByRole('button', { name: 'Embed this deck' }).click();
  const lines = await page.getByLabel('The lines to paste').inputValue();
  await writeFile(test.info().outputPath('index.html'), lines);
  const blog = await startStaticHost({ folder: test.info().outputDir, base: '/' });
  try {
    await page.goto(blog.url);
    await page.getByRole('tab', { name: 'Statistics' }).click();
    await expect(page.getByRole('list', { name: 'Odds by turn' })).toBeVisible();
  } finally {
    await blog.close();
  }
});

test('a Commander deck prints whole, on one page', async ({ page }) => {
  await visit(page, '/Magic/Commander/Feast');
  await page.getByLabel('Group by').selectOption('Type');
  expect((await PDFDocument.load(await page.pdf({ format: 'A4' }))).getPageCount()).toBe(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('View Decklist').first()).toBeHidden();
  const hidden = await page
    .locator('[data-dialog-body]')
    .evaluate((body) => body.scrollHeight - body.clientHeight);
  expect(hidden).toBe(0);
});

test('on a phone on its side, Flip and the card are in view', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await visit(page, '/Magic/Modern/Wings?card=Delver+of+Secrets');
  await expect(page.getByRole('button', { name: 'Flip' })).toBeInViewport({ ratio: 1 });
  await expect(shownCard(page).getByRole('img', { name: /^Delver/ })).toBeInViewport({ ratio: 1 });
});

test('a deck’s page stays within the budget for scripts', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on(
    'response',
    (response) =>
      response.url().includes('/assets/') && response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await visit(page, '/Magic/Commander/Feast');
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  const bytes = (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
  test.info().annotations.push({ type: 'script bytes', description: String(bytes) });
  expect(bytes).toBeLessThanOrEqual(MAX_SCRIPT_BYTES);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('a deck fills the screen, a tap shows a card, and no tab scrolls sideways', async ({ page }) => {
    await visit(page, '/Magic/Commander/Feast');
    expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, width: 320, height: 640 });
    expect((await page.getByRole('button', { name: /^1 Korvold/ }).boundingBox())!.y).toBeLessThan(260);
    await page.getByRole('button', { name: '1 Sol Ring' }).tap();
    await expect(shownCard(page).getByRole('img', { name: 'Sol Ring' })).toBeInViewport({ ratio: 1 });

    for (const tab of await page.getByRole('tab').all()) {
      await tab.tap();
      await expect(page.getByText('Loading…')).toHaveCount(0);
      expect(await page.locator('[data-dialog-body]').evaluate((body) => body.scrollWidth)).toBe(320);
    }
    await page.getByRole('tab', { name: 'Statistics' }).tap();
    for (const chart of ['Mana curve', 'Odds by turn']) {
      await expect(page.getByRole('list', { name: chart }).locator('b').first()).toHaveCSS(
        'font-size',
        '12px',
      );
    }
  });
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a deck opens, reads and closes', async ({ page }) => {
    await page.goto('./Magic/Modern');
    await page.getByRole('link', { name: 'View Decklist: Cheap Wings' }).click();
    await expect(page.getByRole('list', { name: 'Sideboard' })).toBeVisible();
    await expect(shownCard(page)).toContainText('Consider');
    await page.getByRole('button', { name: 'Close' }).click();
    await expect(page).toHaveURL(/\/Magic\/Modern$/);
  });
});
