import type { Page } from '@playwright/test';
import { expectFocusSeen, keyboardJourney, operate, tabTo } from './support/keyboard';
import { expect, expectAccessible, visit } from './support/test';

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const menu = (page: Page) => page.locator('summary', { hasText: 'Menu' });
const sidebar = (page: Page) => page.getByRole('navigation', { name: 'Pastimes' });

/** Goes back up to the sidebar, which a narrow screen keeps in a drawer. */
async function reachSidebar(page: Page) {
  const hasDrawer = await menu(page).isVisible();
  await tabTo(hasDrawer ? menu(page) : page.getByRole('link', { name: 'Pan & Paper' }), 'Shift+Tab');
  if (hasDrawer) await page.keyboard.press('Enter');
  await expect(sidebar(page)).toBeVisible();
  return hasDrawer;
}

keyboardJourney('leave a missing page, cross Home and use the sidebar', async (page) => {
  await visit(page, '/Nowhere');
  await operate(page.getByRole('link', { name: 'Skip to content' }));
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Go to the home page' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText(/^Hello/);
  await expect(title(page)).toBeFocused();

  const tiles = page.getByRole('main').getByRole('link');
  await tabTo(tiles.last());
  await tabTo(tiles.filter({ hasText: 'Ambrey Lore' }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(title(page)).toHaveText('History of Ambrey');

  const hasDrawer = await reachSidebar(page);
  for (const group of await sidebar(page).locator('summary').all()) await operate(group, 'Space');
  await tabTo(sidebar(page).getByRole('link').last());
  await expectAccessible(page);
  if (hasDrawer) {
    await page.keyboard.press('Escape');
    await expect(sidebar(page)).toBeHidden();
    await expect(menu(page)).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await tabTo(page.getByRole('main').getByRole('link').first());
  await expect(sidebar(page)).toBeVisible({ visible: !hasDrawer });

  await reachSidebar(page);
  await operate(sidebar(page).getByRole('link', { name: 'Faith' }));
  await expect(title(page)).toHaveText('Gods of the Marsh');
  await expect(title(page)).toBeFocused();
  await expect(sidebar(page)).toBeVisible({ visible: !hasDrawer });
});

keyboardJourney('search, look up a god and find it in the book', async (page) => {
  await visit(page, '/');
  const button = page.getByRole('button', { name: 'Search', exact: true });
  const dialog = page.getByRole('dialog', { name: 'Search' });
  const chosen = dialog.getByRole('option', { selected: true });
  await operate(button);
  await page.keyboard.type('herons');
  await expect(chosen).toHaveText(/^The Herons/);
  await expectAccessible(page);

  // Up from the first choice is the last, which offers more of its group.
  const count = await dialog.getByRole('option').count();
  await page.keyboard.press('ArrowUp');
  await expect(chosen).toHaveText(/^Show more/);
  await expect(chosen).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect.poll(() => dialog.getByRole('option').count()).toBeGreaterThan(count);
  await expect(chosen).toBeInViewport();
  await operate(dialog.getByRole('button', { name: 'Close' }));
  await expect(button).toBeFocused();

  await page.keyboard.press('/');
  await page.keyboard.type('tussock');
  await expect(chosen).toHaveText(/^Tussock/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Tussock' })).toBeFocused();
  await expectFocusSeen(page);

  const toBook = page.getByRole('link', { name: /^World book.*Tussock/ });
  const [number] = /\d+/.exec(await toBook.innerText())!;
  await operate(toBook);
  const sheet = page.locator(`.page[data-page-number="${number}"]`);
  await expect(sheet).toBeInViewport();
  await expect(sheet).toContainText(/Tussock/i);
});
