import type { Locator, Page } from '@playwright/test';
import { focusFault } from './focusFault';
import { expect, test } from './test';

const SCREENS = {
  'on a desktop': { viewport: { width: 1440, height: 900 } },
  'at 320 px': { viewport: { width: 320, height: 568 } },
  // A 1280 by 800 window, zoomed.
  'at 200% zoom': { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 },
};

const MOST_PRESSES = 400;

/** Declares a journey once for each screen, with reduced motion. It fails if a pointer is used. */
export function keyboardJourney(title: string, journey: (page: Page) => Promise<void>) {
  for (const [name, screen] of Object.entries(SCREENS)) {
    test.describe(name, () => {
      test.use({ ...screen, reducedMotion: 'reduce' });
      test(`by keyboard: ${title}`, async ({ page }) => {
        const faults = new Set<string>();
        await page.exposeFunction('reportFault', (fault: string) => faults.add(fault));
        await page.addInitScript(() => {
          addEventListener('pointerdown', () => reportFault('a pointer was used'), true);
          addEventListener('animationstart', (event) => reportFault(`${event.animationName} ran`), true);
          addEventListener(
            'transitionstart',
            ({ propertyName, target, pseudoElement }) => {
              // A transition with no duration is only a delay.
              if (getComputedStyle(target as Element, pseudoElement).transitionDuration === '0s') return;
              if (!/color|opacity|shadow|visibility/.test(propertyName)) reportFault(`${propertyName} moved`);
            },
            true,
          );
        });
        await journey(page);
        expect([...faults]).toEqual([]);
      });
    });
  }
}

/** The focused control has a ring, and is neither off the screen nor wholly under a sticky bar. */
export async function expectFocusSeen(page: Page) {
  await expect.poll(() => page.evaluate(focusFault)).toBeUndefined();
}

/** Presses Tab until `target` has the focus. Every stop on the way must be seen, with no sideways scrolling. */
export async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab') {
  const page = target.page();
  const element = await target.elementHandle();
  const focused = () => element.evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < MOST_PRESSES && !(await focused()); presses++) {
    await page.keyboard.press(key);
    if (await page.evaluate(focusFault)) await expectFocusSeen(page);
  }
  await expect(target).toBeFocused();
  await expectFocusSeen(page);
  await expect(target).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Tabs to a control and presses a key on it. */
export async function operate(target: Locator, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}
