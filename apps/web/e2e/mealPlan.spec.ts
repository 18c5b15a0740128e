import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { keptOffline, test as testWithWorker } from './support/offline';
import { expect, expectAccessible, test, visit } from './support/test';

const button = (page: Page | Locator, name: string | RegExp) => page.getByRole('button', { name });
const link = (page: Page | Locator, name: string | RegExp) => page.getByRole('link', { name });
const day = (page: Page, name: string) => page.getByRole('region', { name });
const item = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });

async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** By keyboard, for a button that may lie where the last tap was. */
const press = (target: Locator) => target.press('Enter');

async function sharedLink(page: Page) {
  await press(button(page, 'Share'));
  const address = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  return address;
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, timezoneId: 'Europe/London' });

  test('a week is planned, rearranged, sent and shopped for', async ({ page, context }) => {
    await page.clock.setFixedTime(new Date('2026-03-27T18:00:00Z'));
    await visit(page, '/Recipes/SquashFrittata?scale=1.5');
    await button(page, 'Add to plan').tap();
    await press(button(page, /^Saturday/));
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();

    await press(link(page, 'All recipes'));
    await press(button(page, /^Add to plan: Chickpea/));
    await press(button(page, /^Friday/));
    await expectAccessible(page);
    await press(link(page, 'See the plan'));
    await expect(day(page, 'Saturday')).toContainText('Serves 6');

    const touch = await context.newCDPSession(page);
    const handle = await middleOf(button(page, 'Move Squash Frittata'));
    const sunday = await middleOf(day(page, 'Sunday'));
    for (const [type, touchPoints] of [
      ['touchStart', [handle]],
      ['touchMove', [sunday]],
      ['touchEnd', []],
    ] as const)
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [...touchPoints] });
    await expect(day(page, 'Sunday')).toContainText('Squash Frittata');
    await page.reload();
    await press(button(day(page, 'Sunday'), /^Serves 6/));
    await press(button(page, 'Leftovers on Monday'));
    await expect(day(page, 'Monday')).toContainText('Leftovers');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectAccessible(page);

    const download = page.waitForEvent('download');
    await press(button(page, 'Calendar'));
    expect(await readFile(await (await download).path(), 'utf8')).toContain(
      'DTSTART;VALUE=DATE:20260329\r\nDTEND;VALUE=DATE:20260330\r\nSUMMARY:Squash Frittata',
    );

    const address = await sharedLink(page);
    await press(button(page, 'Clear week'));
    await page.goto(address);
    await press(button(page, 'Add to my plan'));
    await press(link(page, 'Make shopping list'));
    await expect(item(page, /^12 large eggs/)).toBeVisible();
    await page.goto(address);
    await expect(page.getByText('You already have all of it')).toBeVisible();
  });

  test('a double tap adds a recipe once, and its list reaches another phone only by consent', async ({
    page,
    browser,
  }) => {
    await visit(page, '/Recipes/PeaPasties');
    await button(page, 'Add to shopping list').scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(button(page, 'Add to shopping list'));
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await press(link(page, /^Shopping list.*1 recipe/));
    await page.getByLabel('Something else').fill('<b>tea</b>, decaf');
    await page.keyboard.press('Enter');
    const address = await sharedLink(page);

    const other = await browser.newPage({ serviceWorkers: 'block' });
    await other.goto(address);
    await expect(other.getByRole('region', { name: 'Shared list' })).toContainText('<b>tea</b>, decaf');
    await expect(other.getByText('Nothing to buy yet')).toBeVisible();
    await press(button(other, 'Add to my list'));
    await expect(other).not.toHaveURL(/#/);
    await other.reload();
    await expect(item(other, '250g plain flour')).toBeVisible();
    await other.close();
  });
});

test('Undo keeps what another tab has done since', async ({ page, context }) => {
  await visit(page, '/Recipes/PeaPasties');
  await press(button(page, 'Add to shopping list'));
  await visit(page, '/ShoppingList');
  await press(button(page, 'Clear list'));
  const other = await context.newPage();
  await visit(other, '/Recipes/SquashFrittata');
  await press(button(other, 'Add to shopping list'));
  await expect(item(page, /^8 large eggs/)).toBeVisible();
  await press(button(page, 'Undo'));
  await expect(link(other, /^Shopping list.*2 recipes/)).toBeVisible();
});

testWithWorker(
  'the plan is filled from the index’s filter, and shopped for, with no network',
  async ({ page, host }) => {
    await visit(page, '/Recipes?q=eggs');
    await keptOffline(page);
    await host.close();
    await link(page, 'Meal plan').click();
    await press(button(page, 'Fill empty days'));
    await expect(page.getByText(/^Filled 1 day/)).toBeVisible();
    await page.reload();
    await press(link(page, 'Make shopping list'));
    await expect(item(page, /^8 large eggs/)).toBeVisible();
  },
);
