import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './support/test';

const heading = (page: Page, name: string) =>
  page.getByRole('main').getByRole('heading', { name, exact: true });
const entry = (page: Page, name: string) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
const wikiLink = (page: Page) =>
  page.getByRole('main').getByRole('link', { name: 'Lading', exact: true }).first();

/** Each section's title, with the number of entries in it. */
async function outline(page: Page) {
  const headings = page.locator('main :is(h2, h3)');
  const sections: [string, number][] = [];
  for (const [tag, text] of await headings.evaluateAll((all) => all.map((h) => [h.tagName, h.textContent]))) {
    if (tag === 'H2') sections.push([text!, 0]);
    else sections.at(-1)![1]++;
  }
  return Object.fromEntries(sections);
}

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('History has its nations, and a spoiler that opens', async ({ page }) => {
    await page.goto('./Santryl/History');
    expect(await outline(page)).toEqual({ Formation: 0, "Today's Nations": 4 });
    const secret = page.getByText('Maun saw her fall');
    await expect(secret).toBeHidden();
    await page.getByText('Why Maun let go').click();
    await expect(secret).toBeVisible();
  });

  test('Faith has its gods, and a contents list that leads to them', async ({ page }) => {
    await page.goto('./Santryl/Faith');
    expect(await outline(page)).toEqual({
      'Natural Pantheon': 6,
      'Civic Pantheon': 7,
      'Rogue Gods': 3,
      'The Giants': 1,
    });
    await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Lull' }).click();
    await expect(heading(page, 'Lull')).toBeInViewport();
  });
});

test('the contents list stays in view and marks the entry being read', async ({ page }) => {
  await visit(page, '/Santryl/Faith');
  const link = page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Stanch' });
  await link.click();
  await expect(heading(page, 'Stanch')).toBeInViewport();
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
  await expect(heading(page, 'Lading')).toBeInViewport();
  await entry(page, 'Lading').getByRole('list').getByRole('link', { name: 'Fardelay' }).click();
  await expect(heading(page, 'Fardelay')).toBeInViewport();
});

test('the timeline leads to where an event is told', async ({ page }) => {
  await visit(page, '/Santryl/Timeline');
  const event = page.getByRole('listitem').filter({ hasText: 'The Long Summer.' });
  await event.getByRole('link', { name: 'Formation' }).click();
  await expect(page).toHaveURL(/History#560-yl$/);
  await expect(page.getByText('The Long Summer.')).toBeInViewport();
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
    const preview = page.getByRole('dialog', { name: 'Lading' });
    await wikiLink(page).tap();
    await expect(preview).toBeInViewport({ ratio: 1 });
    await page.touchscreen.tap(3, 300);
    await expect(preview).toBeHidden();
    await wikiLink(page).tap();
    await preview.getByRole('link').tap();
    await expect(heading(page, 'Lading')).toBeInViewport();
  });
});
