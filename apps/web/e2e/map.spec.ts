import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

const mapOn = (page: Page) => page.getByRole('group', { name: /^Map/ });
const pinOn = (page: Page, name: string) => mapOn(page).getByRole('link', { name, exact: true });
const pictureOn = async (page: Page) => (await mapOn(page).getByRole('img').boundingBox())!;
const cardOn = (page: Page) => page.locator('[data-pin-card] a');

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

test.describe('with a mouse', () => {
  test.beforeEach(async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.clock.install();
    await visit(page, '/Santryl/Map');
  });

  async function centreOf(page: Page, name: string) {
    const { x, y, width, height } = (await pinOn(page, name).boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  }

  test('a pin that comes under the pointer does not take the card', async ({ page }) => {
    const locate = page.getByRole('button', { name: 'Show Stilt Keep on the map' });
    await locate.click();
    const [x, y] = await centreOf(page, 'Midden');
    await page.evaluate(() => scrollBy(0, 100));
    await page.mouse.move(x, y);
    await locate.press('Enter');
    await page.evaluate((by) => scrollBy(0, by), (await centreOf(page, 'Midden'))[1] - y);
    await expect(pinOn(page, 'Midden').and(page.locator(':hover'))).toBeVisible();
    await page.mouse.move(x + 1, y);
    await page.clock.runFor(1000);
    await expect(cardOn(page)).toHaveText('Stilt Keep');
  });

  test('crossing a pin on the way to the card leaves it, and resting on one replaces it', async ({
    page,
  }) => {
    await pinOn(page, 'Midden').hover();
    await expect(cardOn(page)).toHaveText('Midden');
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.mouse.move(...(await centreOf(page, 'Stilt Keep')));
    await page.clock.runFor(100);
    const link = (await cardOn(page).boundingBox())!;
    await page.mouse.move(link.x + 5, link.y + 5);
    await page.clock.runFor(1000);
    await expect(cardOn(page)).toHaveText('Midden');

    await page.mouse.move(...(await centreOf(page, 'Stilt Keep')));
    await page.clock.runFor(1000);
    await expect(cardOn(page)).toHaveText('Stilt Keep');
  });
});

test.describe('coming back', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  for (const [start, tool] of [
    ['', 'Zoom in'],
    ['#eelby', 'Whole map'],
  ] as const) {
    test(`Back and a reload keep the view and the card, after ${tool}`, async ({ page }) => {
      const view = async () => {
        const [picture, frame] = [await pictureOn(page), (await mapOn(page).boundingBox())!];
        return [picture.width, picture.x - frame.x, picture.y - frame.y].map((size) => Math.round(size) || 0);
      };
      await visit(page, `/Santryl/Map${start}`);
      if (start) await tapAt(page.getByRole('button', { name: 'Close summary' }));
      const first = await view();
      await tapAt(page.getByRole('button', { name: tool }));
      await expect.poll(view).not.toEqual(first);
      await tapAt(pinOn(page, 'Midden'));
      await expect(cardOn(page)).toHaveText('Midden');
      const left = await view();

      await tapAt(cardOn(page));
      await expect(page.getByRole('heading', { name: 'Midden' })).toBeInViewport();
      await page.goBack();
      await expect(cardOn(page)).toHaveText('Midden');
      await expect.poll(view).toEqual(left);
      await page.reload();
      await hydrated(page);
      await expect(cardOn(page)).toHaveText('Midden');
      await expect.poll(view).toEqual(left);

      await visit(page, '/');
      await visit(page, `/Santryl/Map${start}`);
      await expect.poll(view).toEqual(first);
    });
  }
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
