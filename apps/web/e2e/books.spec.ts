import { opened, pageField } from './support/reader';
import { expect, hydrated, test, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

test.use(PHONE);

async function follow(page, name) {
  const link = page.getByRole('main').getByRole('link', { name }).first();
  await link.scrollIntoViewIfNeeded();
  await tapAt(link);
}

test('a book is read from the rules page to a section’s page in the PDF, and back', async ({ page }) => {
  await visit(page, '/Btv/Rules');
  await follow(page, 'Web edition');
  await follow(page, 'Start reading');
  await follow(page, 'Next Making a Passenger');
  await expect(page.locator('h1')).toHaveText('Making a Passenger');
  await page.reload();
  await hydrated(page);
  await follow(page, 'PDF, page 4: Luggage');
  await opened(page);
  await expect(pageField(page)).toHaveValue('4');
  await follow(page, 'Web edition');
  await expect(page).toHaveURL(/BeyondTheVeil\/Book$/);
});

test('the filter of entries is kept through a reload and Back', async ({ page }) => {
  await visit(page, '/BeyondTheVeil/Book/passengers');
  await follow(page, /^List and filter/);
  await page.getByLabel('Berth').selectOption('cabin');
  await expect(page).toHaveURL(/berth=cabin/);
  await page.reload();
  await expect(page.getByText('1 of 2 entries')).toBeVisible();
  await follow(page, 'Merchant');
  await expect(page.getByRole('heading', { name: 'Merchant' })).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel('Berth')).toHaveValue('cabin');
  await expect(page.getByRole('link', { name: 'Pilgrim' })).toBeHidden();
});
