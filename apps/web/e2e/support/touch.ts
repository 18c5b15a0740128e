import type { Locator } from '@playwright/test';
import { expect } from './test';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Taps the screen where a control is drawn, so that whatever lies over it takes the tap, as under a finger. */
export async function tapAt(control: Locator, across = 0.5) {
  await expect(control).toBeInViewport();
  // Hovering would wait for the same, but also for the control to be on top.
  await (await control.elementHandle())!.waitForElementState('stable');
  const { x, y, width, height } = (await control.boundingBox())!;
  await control.page().touchscreen.tap(x + width * across, y + height / 2);
}
