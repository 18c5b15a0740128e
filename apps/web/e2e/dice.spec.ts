import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

const CHAPTER = '/BeyondTheVeil/Book/playing';

test.use(PHONE);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const thisRoll = (page: Page) => page.getByRole('group', { name: 'This roll' });

test('dice tapped before any script are rolled, and the log outlasts a reload', async ({ page }) => {
  // After each load, the dice show 3, 4, 5 and so on.
  await page.addInitScript(() => {
    let draws = 2;
    const real = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(draws++) : real(array));
  });
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(/assets\/main-/, (route) => held.then(() => route.continue()));
  await page.goto(`.${CHAPTER}`, { waitUntil: 'commit' });
  await tapAt(button(page, 'Roll 2d4+1'));
  release();
  await expect(page.getByText('2d4+1: 8. Dice: 3 + 4 + 1.')).toBeAttached();

  await button(page, 'Roll d6 on this table').tap();
  await expect(page.locator('tr[aria-current]')).toHaveText(/Rain/);
  await expect(thisRoll(page)).toContainText('Rain');

  await page.reload();
  await button(page, 'Roll two dice').tap();
  await expect(thisRoll(page)).toContainText('The boat moves on.');
  await tapAt(button(page, 'Log'));
  await expect(page.getByRole('group', { name: 'Latest rolls' }).getByRole('listitem')).toHaveText([
    /^Crossing 7/,
    /^The weather \(d6\) 5 Rain/,
    /^2d4\+1 8/,
  ]);
  await expectAccessible(page, '[aria-label=Dice]');

  await page.emulateMedia({ media: 'print' });
  await expect(thisRoll(page)).toBeHidden();
  await expect(button(page, 'Roll 2d4+1')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
});

test('the tray is fetched at the first roll, and stays behind when the page changes', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page, CHAPTER);
  expect(fetched.join()).not.toContain('openTray');
  await tapAt(button(page, 'Roll 2d4+1'));
  await expect(thisRoll(page)).toBeVisible();
  expect(fetched.join()).toContain('openTray');
  await page.getByRole('link', { name: /^Next/ }).tap();
  await expect(page.locator('h1')).toHaveText('Making a Passenger');
  await expect(thisRoll(page)).toBeHidden();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('dice are plain text', async ({ page }) => {
    await page.goto(`.${CHAPTER}`);
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    expect(await page.getByRole('main').innerText()).toContain('A heron pecks for 2d4+1.');
  });
});
