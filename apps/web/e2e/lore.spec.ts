import type { Page } from '@playwright/test';
import { outline } from './support/lore';
import { expect, expectAccessible, test, visit } from './support/test';

const heading = (page: Page, name: string) =>
  page.getByRole('main').getByRole('heading', { name, exact: true });
const entry = (page: Page, name: string) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
const wikiLink = (page: Page) =>
  page.getByRole('main').getByRole('link', { name: 'Wherry', exact: true }).first();

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('History has its shires, and a spoiler that opens', async ({ page }) => {
    await page.goto('./Santryl/History');
    expect(await outline(page)).toEqual({ Beginnings: 0, 'The Two Shires': 2 });
    const secret = page.getByText('pulled the plug');
    await expect(secret).toBeHidden();
    await page.getByText('Why the water went').click();
    await expect(secret).toBeVisible();
  });

  test('Faith has its gods, and a contents list that leads to them', async ({ page }) => {
    await page.goto('./Santryl/Faith');
    expect(await outline(page)).toEqual({ 'Water Gods': 3, 'Land Gods': 3, 'The Herons': 0 });
    await page
      .getByRole('navigation', { name: 'Contents' })
      .getByRole('link', { name: 'Gallimaufry' })
      .click();
    await expect(heading(page, 'Gallimaufry')).toBeInViewport();
  });
});

test('the contents list stays in view and marks the entry being read', async ({ page }) => {
  await visit(page, '/Santryl/Faith');
  const link = page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Tussock' });
  await link.click();
  await expect(heading(page, 'Tussock')).toBeInViewport();
  await expect(link).toBeInViewport();
  await expect(link).toHaveAttribute('aria-current', 'location');
  await expectAccessible(page);
});

test('a link previews on hover, leads to its entry, and a backlink leads home', async ({ page }) => {
  await visit(page, '/Santryl/History');
  await wikiLink(page).hover();
  const preview = page.getByRole('tooltip');
  await expect(preview).toContainText('Gazetteer');
  await preview.hover();
  await expectAccessible(page);
  await expect(preview).toBeVisible();

  await wikiLink(page).click();
  await expect(heading(page, 'Wherry')).toBeInViewport();
  await entry(page, 'Wherry').getByRole('list').getByRole('link', { name: 'Eastmarch' }).click();
  await expect(heading(page, 'Eastmarch')).toBeInViewport();
});

test('the timeline leads to where an event is told', async ({ page }) => {
  await visit(page, '/Santryl/Timeline');
  const event = page.getByRole('listitem').filter({ hasText: 'The Dry Winter.' });
  await event.getByRole('link', { name: 'Beginnings' }).click();
  await expect(page).toHaveURL(/History#56-yf$/);
  await expect(page.getByText('The Dry Winter.')).toBeInViewport();
});

test('the books, the sheet and the map are served under the sub-path', async ({ request }) => {
  for (const file of [
    'Santryl.pdf',
    'BeyondTheVeil.pdf',
    'BeyondTheVeilCharacterSheet.pdf',
    'SantrylMap.png',
  ]) {
    const start = (await (await request.get(`./${file}`)).body()).toString('latin1', 1, 4);
    expect(start).toBe(file.slice(-3).toUpperCase());
  }
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('a tap previews a link, a tap elsewhere closes it, and the preview leads on', async ({ page }) => {
    await visit(page, '/Santryl/History');
    const preview = page.getByRole('dialog', { name: 'Wherry' });
    await wikiLink(page).tap();
    await expect(preview).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(3, 300);
    await expect(preview).toBeHidden();
    await wikiLink(page).tap();
    await preview.getByRole('link').tap();
    await expect(heading(page, 'Wherry')).toBeInViewport();
  });
});
