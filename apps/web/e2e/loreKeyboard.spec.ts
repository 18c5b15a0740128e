import type { Page } from '@playwright/test';
import { expectFocusSeen, keyboardJourney, operate, tabTo } from './support/keyboard';
import { expect, expectAccessible, visit } from './support/test';

const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const inContents = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name });

keyboardJourney('go from the timeline to a page, a spoiler, a preview and a backlink', async (page) => {
  await visit(page, '/Santryl/Timeline');
  await operate(inContents(page, 'Years of the Lean'));
  await expect(heading(page, 'Years of the Lean')).toBeInViewport();
  await operate(page.locator('section:has(#era-yl)').getByRole('link', { name: 'Formation' }).first());
  await expect(page).toHaveURL(/History#\d+-yl$/);
  await expect(page.locator('p:focus')).toBeInViewport();

  const secret = page.getByText('Maun saw her fall');
  await expect(secret).toBeHidden();
  await operate(page.locator('summary', { hasText: 'Why Maun let go' }));
  await expect(secret).toBeVisible();

  const lading = page.locator('section:has(#fardelay)').getByRole('link', { name: 'Lading' }).first();
  await tabTo(lading);
  await expect(lading).toHaveAccessibleDescription(/Gazetteer/);
  await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
  await expectFocusSeen(page);
  await expectAccessible(page, '[role=tooltip]');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Lading')).toBeFocused();

  const mentions = page.getByRole('list', { name: 'Entries that mention Lading' });
  await operate(mentions.getByRole('link', { name: 'Fardelay' }));
  await expect(heading(page, 'Fardelay')).toBeFocused();
  await expect(heading(page, 'Fardelay')).toBeInViewport();
});

keyboardJourney('go from a place to the map, move about it and find another', async (page) => {
  await visit(page, '/Santryl/Gazetteer');
  await operate(inContents(page, 'Hasp'));
  await operate(link(page, 'On the map: Hasp'));
  const map = page.getByRole('group', { name: /^Map/ });
  const pins = map.getByRole('link');
  const picture = async () => (await map.getByRole('img').boundingBox())!;
  await expect(page.locator('a#hasp')).toBeFocused();
  await expect(link(page, 'Read about Hasp')).toBeInViewport();
  await expectFocusSeen(page);
  await expectAccessible(page, '[data-pin-card]');
  await page.keyboard.press('Escape');
  await expect(link(page, 'Read about Hasp')).toBeHidden();

  await tabTo(page.getByRole('button', { name: 'Whole map' }), 'Shift+Tab');
  const close = await picture();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await picture()).width).toBeLessThan(close.width);
  const whole = await picture();
  await tabTo(page.getByRole('button', { name: 'Zoom in' }), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await picture()).width).toBeGreaterThan(whole.width);
  const nearer = await picture();
  await operate(map, '+');
  await expect.poll(async () => (await picture()).width).toBeGreaterThan(nearer.width);
  const nearest = await picture();
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await picture()).x).toBeLessThan(nearest.x);

  await tabTo(pins.last());
  await operate(page.getByRole('button', { name: 'Close summary' }));
  await expect(pins.last()).toBeFocused();

  await operate(page.getByRole('button', { name: 'Show Avoir on the map' }));
  await expect(page.locator('a#avoir')).toBeFocused();
  await expect(link(page, 'Read about Avoir')).toBeInViewport();
  await expectFocusSeen(page);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Avoir')).toBeFocused();
});
