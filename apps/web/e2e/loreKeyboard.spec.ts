import type { Page } from '@playwright/test';
import { expectFocusSeen, keyboardJourney, operate, tabTo } from './support/keyboard';
import { expect, expectAccessible, visit } from './support/test';

const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const inContents = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name });

keyboardJourney('go from the timeline to a page, a spoiler, a preview and a backlink', async (page) => {
  await visit(page, '/Santryl/Timeline');
  await operate(inContents(page, 'Years of the Ferry'));
  await expect(heading(page, 'Years of the Ferry')).toBeInViewport();
  await operate(page.locator('section:has(#era-yf)').getByRole('link', { name: 'Beginnings' }).first());
  await expect(page).toHaveURL(/History#\d+-yf$/);
  await expect(page.locator('p:focus')).toBeInViewport();

  const secret = page.getByText('pulled the plug');
  await expect(secret).toBeHidden();
  await operate(page.locator('summary', { hasText: 'Why the water went' }));
  await expect(secret).toBeVisible();

  const wherry = page.locator('section:has(#eastmarch)').getByRole('link', { name: 'Wherry' }).first();
  await tabTo(wherry);
  await expect(wherry).toHaveAccessibleDescription(/Gazetteer/);
  await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
  await expectFocusSeen(page);
  await expectAccessible(page, '[role=tooltip]');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Wherry')).toBeFocused();

  const mentions = page.getByRole('list', { name: 'Entries that mention Wherry' });
  await operate(mentions.getByRole('link', { name: 'Eastmarch' }));
  await expect(heading(page, 'Eastmarch')).toBeFocused();
  await expect(heading(page, 'Eastmarch')).toBeInViewport();
});

keyboardJourney('go from a place to the map, move about it and find another', async (page) => {
  await visit(page, '/Santryl/Gazetteer');
  await operate(inContents(page, 'Stilt Keep'));
  await operate(link(page, 'On the map: Stilt Keep'));
  const map = page.getByRole('group', { name: /^Map/ });
  const pins = map.getByRole('link');
  const picture = async () => (await map.getByRole('img').boundingBox())!;
  await expect(page.locator('a#stilt-keep')).toBeFocused();
  await expect(link(page, 'Read about Stilt Keep')).toBeInViewport();
  await expectFocusSeen(page);
  await expectAccessible(page, '[data-pin-card]');
  await page.keyboard.press('Escape');
  await expect(link(page, 'Read about Stilt Keep')).toBeHidden();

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

  await operate(page.getByRole('button', { name: 'Show Eelby on the map' }));
  await expect(page.locator('a#eelby')).toBeFocused();
  await expect(link(page, 'Read about Eelby')).toBeInViewport();
  await expectFocusSeen(page);
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Eelby')).toBeFocused();
});
