import type { Locator, Page } from '@playwright/test';
import { crowdedPages, opened, pageField, pages, RULEBOOK, sheet, test } from './support/reader';
import { expect } from './support/test';
import { PHONE, tapAt } from './support/touch';

test.use(PHONE);

const crowded = await crowdedPages();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Whatever else would take a tap, over a grid of points on this part of the reader. */
const lyingOver = (part: Locator) =>
  part.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
    return shares
      .flatMap((across) =>
        shares.map((down) => document.elementFromPoint(x + width * across, y + height * down)),
      )
      .filter((found) => !element.contains(found))
      .map((found) => found?.outerHTML.slice(0, 80));
  });

for (const [number, kind] of [
  [1, 'input'],
  [2, 'a'],
] as const) {
  test(`the menu and notices take their own taps over a page full of <${kind}>`, async ({ page, read }) => {
    await read(`${RULEBOOK}#page=${number}`, crowded);
    for (const across of [0.5, 0.95]) {
      await expect(sheet(page, number).locator(kind)).toHaveCount(200);
      await tapAt(button(page, 'More tools'));
      const item = page.getByRole('menuitem', { name: /^Download/ });
      await expect(item).toBeVisible();
      await expect.poll(() => lyingOver(page.getByRole('menu'))).toEqual([]);
      await Promise.all([page.waitForEvent('download'), tapAt(item, across)]);
      await expect(pageField(page)).toHaveValue(String(number));
      await expect(pages(page).locator(':checked')).toHaveCount(0);
      await page.reload();
      await opened(page);
    }

    await pageField(page).fill('99');
    await pageField(page).press('Enter');
    const notice = page.getByText('There is no page');
    await expect.poll(() => lyingOver(notice)).toEqual([]);
    await tapAt(button(page, 'Dismiss'));
    await expect(notice).toBeHidden();
  });
}

test('no field shows through the panel, or can be reached behind it', async ({ page, read }) => {
  await read(RULEBOOK, crowded);
  const box = sheet(page, 1).locator('input[name="Box 155"]');
  await tapAt(box);
  await expect(box).toBeChecked();
  await page.reload();
  await opened(page);
  await expect(box).toBeChecked();

  await tapAt(button(page, 'Contents and pages'));
  const panel = page.getByRole('navigation', { name: 'Document' });
  await expect.poll(() => lyingOver(panel)).toEqual([]);
  // A tick box's tint is a filter, which is painted even when the box is hidden, so only pixels tell.
  await expect(async () => {
    const withoutFields = await panel.screenshot({ style: '.annotationLayer { display: none }' });
    expect((await panel.screenshot()).equals(withoutFields)).toBe(true);
  }).toPass({ timeout: 20_000 });
  await expect(sheet(page, 1).locator('input:visible')).toHaveCount(0);
});

test('a preview lies over the links around it', async ({ page, read }) => {
  await read(`${RULEBOOK}#page=2`, crowded);
  await sheet(page, 2).locator('a').nth(155).hover();
  await expect.poll(() => lyingOver(page.getByRole('tooltip'))).toEqual([]);
});
