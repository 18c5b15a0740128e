import type { Locator, Page } from '@playwright/test';
import { printedSheets } from './support/recipes';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';

declare global {
  interface Window {
    kitchen: { locks: number; beeps: number; notes: string[]; setHidden: (isHidden: boolean) => void };
  }
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

// A headless browser has no screen, speaker or hidden tab, so these stand in for them.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let lock: { release: () => Promise<void> } | undefined;
    window.kitchen = {
      locks: 0,
      beeps: 0,
      notes: [],
      setHidden(isHidden) {
        Object.defineProperty(document, 'visibilityState', {
          value: isHidden ? 'hidden' : 'visible',
          configurable: true,
        });
        if (isHidden) void lock?.release();
        document.dispatchEvent(new Event('visibilitychange'));
      },
    };
    navigator.wakeLock.request = async () => {
      const sentinel = Object.assign(new EventTarget(), {
        released: false,
        async release() {
          if (sentinel.released) return;
          sentinel.released = true;
          window.kitchen.locks--;
          sentinel.dispatchEvent(new Event('release'));
        },
      });
      window.kitchen.locks++;
      return (lock = sentinel) as WakeLockSentinel;
    };
    OscillatorNode.prototype.start = () => window.kitchen.beeps++;
    OscillatorNode.prototype.stop = () => undefined;
    window.Notification = class {
      static permission = 'default';
      static requestPermission = async () => (this.permission = 'granted');
      constructor(_title: string, { body }: { body: string }) {
        window.kitchen.notes.push(body);
      }
      close() {}
    } as unknown as typeof Notification;
  }),
);

const button = (page: Page, name: string) => page.getByRole('button', { name });
const kitchen = (page: Page) => page.evaluate(() => ({ ...window.kitchen, setHidden: undefined }));
const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate((hidden) => window.kitchen.setHidden(hidden), isHidden);

const NOON = Date.UTC(2030, 0, 1, 12);
const setClock = (page: Page, minutes: number) => page.clock.setFixedTime(NOON + minutes * 60_000);

async function swipe(page: Page, from: number, to: number) {
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [
    ['touchStart', from],
    ['touchMove', (from + to) / 2],
    ['touchMove', to],
  ] as const) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 300 }] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('cook mode goes by swipe and keys, with the scaled amounts for each step', async ({ page }) => {
  await visit(page, '/Recipes/SquashFrittata?scale=3');
  await button(page, 'Cook mode').click();
  const dialog = page.getByRole('dialog');
  const needs = dialog.getByRole('listitem');
  await expect(needs.first()).toContainText('1800g butternut squash');
  await swipe(page, 300, 80);
  await expect(needs).toContainText([
    '3 tbsp olive oil (of 9 tbsp in all)',
    '6 garlic cloves',
    '600g baby spinach',
  ]);
  await page.keyboard.press('End');
  await swipe(page, 80, 300);
  await expect(dialog).toContainText('Step 5 of 6');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(button(page, 'Cook mode')).toBeFocused();
  await expect(page).toHaveURL(/SquashFrittata\?scale=3$/);
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Step 5 of 6');
});

async function doubleTap(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  for (let taps = 0; taps < 2; taps++) await control.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test('cook mode outlasts a double tap and a reload, prints the whole recipe, and closes on Back', async ({
  page,
}) => {
  await visit(page, '/Recipes/SquashFrittata');
  const dialog = page.getByRole('dialog');
  const eggs = page.getByRole('checkbox', { name: '8 large eggs' });
  await eggs.check();
  await button(page, 'Cook mode').tap();
  await expect(dialog).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await expect(dialog).toContainText('Step 5 of 6');
  await doubleTap(button(page, 'Next'));
  await page.reload();
  await expect(dialog).toContainText('Step 6 of 6');

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('[data-cook-mode]')).toBeHidden();
  expect(await printedSheets(page)).toBe(1);
  await page.emulateMedia({ media: 'screen' });

  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(eggs).toBeChecked();
});

test('two timers leave the amounts in view, and lead back to the recipe as it is being cooked', async ({
  page,
}) => {
  await visit(page, '/Recipes/SquashFrittata?measures=metric');
  await button(page, '10 minutes').click();
  await button(page, '22 to 25 minutes').click();
  await page.getByLabel('Number of servings').fill('8');
  await page.getByRole('checkbox', { name: '16 large eggs' }).check();
  await button(page, 'Cook mode').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('timer')).toHaveCount(2);
  await expect(dialog.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Show timers')).toHaveAttribute('aria-expanded', 'false');

  await visit(page, '/Recipes/SquashFrittata');
  await expect(page.getByText('Your ticks were made at ×2')).toBeVisible();
  await page.getByRole('link', { name: 'Squash Frittata' }).first().click();
  await expect(page).toHaveURL(/\?scale=2&measures=metric$/);
  await expect(page.getByRole('checkbox', { name: '16 large eggs' })).toBeChecked();
});

test('the screen is kept awake again after the tab was hidden, and the control tells the truth', async ({
  page,
}) => {
  await visit(page, '/Recipes/PeaPasties');
  await button(page, 'Cook mode').click();
  const control = button(page, 'Keep screen awake');
  async function expectAwake(isAwake: boolean) {
    await expect(control).toHaveAttribute('aria-pressed', String(isAwake));
    await expect.poll(async () => (await kitchen(page)).locks).toBe(Number(isAwake));
  }
  await expectAwake(true);
  await setHidden(page, true);
  await expectAwake(false);
  await setHidden(page, false);
  await expectAwake(true);
  await control.click();
  await expectAwake(false);
  await control.click();
  await expectAwake(true);
  await button(page, 'Close').click();
  await expect.poll(async () => (await kitchen(page)).locks).toBe(0);
});

test('timers outlast a hidden tab, other pages and a reload, and end with a sound and an alert', async ({
  page,
}) => {
  await setClock(page, 0);
  await visit(page, '/Recipes/SquashFrittata');
  await button(page, '10 minutes').click();
  await button(page, '22 to 25 minutes').click();
  await expect(page.getByRole('timer')).toHaveText(['10:00', '22:00']);
  await expect(page.getByText('A locked phone may stay silent')).toBeVisible();

  await setHidden(page, true);
  await setClock(page, 4);
  await setHidden(page, false);
  await expect(page.getByRole('timer')).toHaveText(['6:00', '18:00']);

  await page.goto('./');
  await hydrated(page);
  await expect(page.getByRole('timer')).toHaveText(['6:00', '18:00']);
  await button(page, 'Notify me').click();
  expect((await kitchen(page)).beeps).toBe(0);

  await setClock(page, 10);
  await expect(page.getByRole('alert')).toContainText('Time is up');
  await expect.poll(async () => (await kitchen(page)).beeps).toBeGreaterThan(0);
  expect((await kitchen(page)).notes).toEqual(['Squash Frittata: Rest, step 6']);
  await expectAccessible(page);
  await button(page, 'Stop').click();
  await expect(page.getByRole('timer')).toHaveText(['12:00']);
});

test('an alert can be seen and stopped by keyboard in cook mode', async ({ page }) => {
  await setClock(page, 0);
  await visit(page, '/Recipes/SquashFrittata');
  await button(page, '10 minutes').click();
  await button(page, 'Cook mode').click();
  await setClock(page, 11);
  await expect(page.getByRole('dialog').getByRole('alert')).toBeInViewport();
  await button(page, 'Stop').press('Enter');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('dialog')).toContainText('Step 2 of 6');
});

test('a timer moves into a dialog that the page arrives with, and out again', async ({ page }) => {
  await setClock(page, 0);
  await visit(page, '/Recipes/SquashFrittata');
  await button(page, '10 minutes').click();
  await visit(page, '/Magic/Commander/Feast');
  await expect(page.getByRole('dialog').getByRole('timer')).toHaveText('10:00');
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('timer')).toHaveText('10:00');
});
