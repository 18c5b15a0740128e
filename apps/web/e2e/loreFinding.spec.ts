import { expect, expectAccessible, test, visit } from './support/test';

test("a breadcrumb leads to the world's front page, and a backlink to the page that links", async ({
  page,
}) => {
  const main = page.getByRole('main');
  const title = main.getByRole('heading', { level: 1 });
  await visit(page, '/Santryl/History');
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await expect(page).toHaveURL(/\/Santryl$/);
  await expect(main.getByRole('link', { name: 'Timeline' })).toBeVisible();
  await expectAccessible(page);

  await main.getByRole('link', { name: /^Gazetteer/ }).click();
  await expect(title).toHaveText(/Gazetteer/);
  const backlinks = main.locator('section', { has: page.getByRole('heading', { name: 'Linked from' }) });
  await backlinks.getByRole('link', { name: /History/ }).click();
  await expect(title).toHaveText(/History/);
  await page.goBack();
  await expect(title).toHaveText(/Gazetteer/);
});
