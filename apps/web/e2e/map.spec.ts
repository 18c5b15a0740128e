import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from './support/test';

const mapOn = (page: Page) => page.getByRole('group', { name: /^Map/ });
const pinOn = (page: Page, name: string) => mapOn(page).getByRole('link', { name, exact: true });
const pictureOn = async (page: Page) => (await mapOn(page).getByRole('img').boundingBox())!;

test('the map zooms by wheel, pans by drag and goes back to the whole', async ({ page }) => {
  await visit(page, '/Santryl/Map');
  const whole = await pictureOn(page);
  await pinOn(page, 'Midden').hover();
  await expect(page.getByRole('link', { name: 'Read about Midden' })).toBeInViewport();
  await expectAccessible(page);

  await page.mouse.wheel(0, -240);
  await expect.poll(async () => (await pictureOn(page)).width).toBeGreaterThan(whole.width * 1.2);

  // The drag starts on a pin, and must not count as a click on it.
  const zoomed = await pictureOn(page);
  const pin = (await pinOn(page, 'Midden').boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(pin.x - 60, pin.y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await pictureOn(page)).x).toBeLessThan(zoomed.x - 40);
  await expect(page).toHaveURL(/Santryl\/Map$/);

  await page.getByRole('button', { name: 'Whole map' }).click();
  await expect.poll(async () => (await pictureOn(page)).width).toBeLessThan(whole.width + 1);
});

test('an address with a pin in it shows that pin and its summary', async ({ page }) => {
  await visit(page, '/Santryl/Map#eelby');
  await expect(pinOn(page, 'Eelby')).toBeInViewport();
  await expect(page.getByRole('link', { name: 'Read about Eelby' })).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('one tap on a pin describes the place, and a second goes there', async ({ page }) => {
    await visit(page, '/Santryl/Map');
    await pinOn(page, 'Stilt Keep').tap();
    await expect(page.getByRole('link', { name: 'Read about Stilt Keep' })).toBeInViewport();
    await expect(page).toHaveURL(/Santryl\/Map$/);
    await pinOn(page, 'Stilt Keep').tap();
    await expect(page).toHaveURL(/Gazetteer#stilt-keep$/);
  });

  test('the index finds a place that is out of view', async ({ page }) => {
    await visit(page, '/Santryl/Map');
    await expect(pinOn(page, 'The Beacon')).not.toBeInViewport();
    await page.getByRole('button', { name: 'Show The Beacon on the map' }).tap();
    await expect(pinOn(page, 'The Beacon')).toBeInViewport();
    await expect(page.getByRole('link', { name: 'Read about The Beacon' })).toBeInViewport();
  });
});

test.describe('without scripts', () => {
  test.use({ viewport: { width: 320, height: 640 }, javaScriptEnabled: false });

  test('a pin beyond the frame is still a link to its lore', async ({ page }) => {
    await page.goto('./Santryl/Map');
    await expect(page.getByRole('button', { name: 'Zoom in' })).toBeHidden();
    await pinOn(page, 'Wherry').click();
    await expect(page).toHaveURL(/Gazetteer#wherry$/);
  });
});
