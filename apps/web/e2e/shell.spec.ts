import { expect, expectAccessible, hydrated, test, visit } from './support/test';

const sidebarOf = (page) => page.getByRole('navigation', { name: 'Pastimes' });
const title = (page) => page.getByRole('heading', { level: 1 });

test('Home invites a visitor into each hobby', async ({ page }) => {
  await visit(page, '/');
  await expect(page).toHaveTitle('Pan & Paper');
  await expect(title(page)).toHaveText('Hello from the test kitchen');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(221, 221, 221)');
  await expect(page.locator('body')).toHaveCSS('font-size', '14px');
  const [side, main] = [
    await page.getByRole('banner').boundingBox(),
    await page.getByRole('main').boundingBox(),
  ];
  expect(side.width / main.width).toBeCloseTo(3 / 10);

  await page.getByRole('main').getByRole('link', { name: 'Ambrey Lore' }).click();
  await expect(page).toHaveTitle('History of Ambrey · Pan & Paper');
  await expect(title(page)).toBeFocused();
});

test('the sidebar starts closed, opens files in new tabs and marks the current page', async ({ page }) => {
  await visit(page, '/');
  const sidebar = sidebarOf(page);
  await expect(sidebar.getByRole('link')).toHaveText(['Recipes']);
  await expect(sidebar.locator('summary')).toHaveText([
    'Elsewhere',
    'Downloads',
    'Custom Precons',
    'Magic Decks',
    'Ambrey Lore',
  ]);

  await sidebar.getByText('Downloads').click();
  const files = sidebar.locator('details[open] a[target=_blank]');
  expect(await files.evaluateAll((links) => links.map((link) => link.getAttribute('href')))).toEqual([
    '/hobby/Santryl.pdf',
    '/hobby/BeyondTheVeil.pdf',
    '/hobby/BeyondTheVeilCharacterSheet.pdf',
    '/hobby/SantrylMap.png',
  ]);
  await sidebar.getByText('Downloads').click();
  await expect(files).toHaveCount(0);

  await sidebar.getByText('Magic Decks').press('Enter');
  await sidebar.getByRole('link', { name: 'Modern' }).press('Enter');
  await expect(sidebar.locator('[aria-current=page]')).toHaveText('Modern');
  await expectAccessible(page);
});

test('a new page starts at the top, and Back returns to the place that was left', async ({ page }) => {
  await visit(page, '/Santryl/Faith');
  await page.evaluate(() => new Promise((done) => (addEventListener('scrollend', done), scrollTo(0, 1200))));
  await sidebarOf(page).getByRole('link', { name: 'Recipes' }).click();
  await expect(title(page)).toHaveText('Recipes');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect(title(page)).toHaveText('Gods of the Marsh');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(1200);
});

test('deep links and reloads work, with or without a last slash', async ({ page }) => {
  for (const path of ['/Santryl/History', '/Santryl/History/']) {
    expect((await visit(page, path)).status()).toBe(200);
    await page.reload();
    await hydrated(page);
    await expect(title(page)).toHaveText('History of Ambrey');
  }
});

test('an unknown address gets the not-found page, inside the shell', async ({ page }) => {
  expect((await visit(page, '/Recipes/Roast/Beef')).status()).toBe(404);
  await expect(title(page)).toHaveText('Page not found');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page).toHaveURL(/\/hobby\/$/);
  await expect(title(page)).toHaveText(/^Hello/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('the sidebar is a drawer that closes on a choice or a tap outside', async ({ page }) => {
    await visit(page, '/');
    const menu = page.locator('summary', { hasText: 'Menu' });
    await expect(sidebarOf(page)).toBeHidden();
    await menu.tap();
    await expect(sidebarOf(page)).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await page.touchscreen.tap(375, 600);
    await expect(sidebarOf(page)).toBeHidden();

    await menu.tap();
    await sidebarOf(page).getByRole('link', { name: 'Recipes' }).tap();
    await expect(title(page)).toHaveText('Recipes');
    await expect(title(page)).toBeFocused();
    await expect(sidebarOf(page)).toBeHidden();
  });
});
