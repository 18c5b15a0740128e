import { test } from './support/scryfall';
import { expect, expectAccessible, visit } from './support/test';

const DECK = "/Magic/Modern/Crow's%20Nest";

test('a primer opens from its tab, shows its cards and survives a reload', async ({ page }) => {
  await visit(page, DECK);
  await page.getByRole('tab', { name: 'Primer' }).click();
  const primer = page.getByRole('article', { name: 'Primer' });
  await primer.getByRole('link', { name: 'Thought Scour' }).hover();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await expect(primer).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(primer).toContainText('spend the flotsam as mana');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('a primer follows the list', async ({ page }) => {
    await page.goto(`.${DECK}`);
    await expect(page.locator('article[aria-label=Primer]')).toBeVisible();
  });
});
