import type { Page } from '@playwright/test';
import {
  choose,
  drawnPages,
  expectFitted,
  fieldGuide,
  goTo,
  markedWord,
  opened,
  pageField,
  pages,
  pick,
  press,
  RULEBOOK,
  sheet,
  sheetsOfSizes,
  test,
  WORLD_BOOK,
  zoomField,
} from './support/reader';
import { expect, expectAccessible } from './support/test';
import { tapAt } from './support/touch';

const guide = await fieldGuide({ pages: 40 });
const mixedSizes = await sheetsOfSizes([
  [595, 842],
  [1200, 500],
  [300, 900],
  [200, 120],
]);

/** Where a point of the window lies on a page, as fractions of its size. */
async function placeOn(page: Page, number: number, x: number, y: number) {
  const box = (await sheet(page, number).boundingBox())!;
  return { x: (x - box.x) / box.width, y: (y - box.y) / box.height, width: box.width };
}

test('the world book is in fitted spreads, through resizing, panels and full screen', async ({
  page,
  read,
}) => {
  await read(`${WORLD_BOOK}#page=6`, guide);
  await expectFitted(page, [6, 7]);
  await page.setViewportSize({ width: 1000, height: 600 });
  await expectFitted(page, [6, 7]);
  await page.setViewportSize({ width: 1300, height: 900 });
  await press(page, 'Contents and pages');
  await expectFitted(page, [6, 7]);
  await press(page, 'Contents and pages');

  await press(page, 'Full screen');
  await expect.poll(async () => (await pages(page).boundingBox())!.x).toBe(0);
  await expectFitted(page, [6, 7]);
  await choose(page, 'Keyboard shortcuts');
  await expect(page.locator(':fullscreen').getByRole('dialog')).toBeInViewport();
  await press(page, 'Close');
  await press(page, 'Leave full screen');
  await expect(page.locator(':fullscreen')).toHaveCount(0);
  await expectFitted(page, [6, 7]);
  await expect(pageField(page)).toHaveValue('6');
});

test('three pages are drawn on each side of the visible ones, and no others', async ({ page, read }) => {
  await read(`${RULEBOOK}#page=10`, guide);
  await pages(page).evaluate((element) => element.scrollBy(0, 100));
  await expect.poll(() => drawnPages(page)).toEqual([7, 8, 9, 10, 11, 12, 13]);
  await goTo(page, 30);
  await expect(sheet(page, 30)).toBeInViewport();
  await pages(page).evaluate((element) => element.scrollBy(0, 100));
  await expect.poll(() => drawnPages(page)).toEqual([27, 28, 29, 30, 31, 32, 33]);
});

test('pages of different sizes can each be reached, and fit', async ({ page, read }) => {
  await read(`${WORLD_BOOK}#page=3`, mixedSizes);
  await expectFitted(page, [2, 3]);
  await choose(page, 'Two-page spreads');
  for (const number of [1, 2, 3, 4]) {
    await page.goto(`.${WORLD_BOOK}#page=${number}`);
    await expectFitted(page, [number]);
    await expect(pageField(page)).toHaveValue(String(number));
  }
  await page.setViewportSize({ width: 1000, height: 700 });
  await expectFitted(page, [4]);

  await page.keyboard.press('Home');
  await expectFitted(page, [1]);
  await pages(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(pageField(page)).toHaveValue('4');
  await expectFitted(page, [4]);
});

test('zoom runs from 10% to 1000%, even for a tiny page, and Ctrl-wheel zooms about the pointer', async ({
  page,
  read,
}) => {
  await read(`${WORLD_BOOK}#page=4&zoom=125`, guide);
  const before = await placeOn(page, 4, 700, 300);
  await page.mouse.move(700, 300);
  await page.keyboard.down('Control');
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => (await placeOn(page, 4, 700, 300)).width).toBeGreaterThan(before.width * 1.7);
  expect(await placeOn(page, 4, 700, 300)).toMatchObject({
    x: expect.closeTo(before.x, 2),
    y: expect.closeTo(before.y, 2),
  });

  await zoomField(page).selectOption('25%');
  await press(page, 'Zoom out');
  await expect(zoomField(page)).toHaveValue('0.1');
  await expect(page.getByRole('button', { name: 'Zoom out' })).toBeDisabled();

  await pick(page, 'stamp.pdf', await sheetsOfSizes([[30, 21]]));
  await expect(sheet(page, 1)).toHaveCSS('width', /^(399|400)px$/);
  await expect(page.getByRole('button', { name: 'Zoom in' })).toBeDisabled();
});

test('zooming deep in a book keeps the page, and its picture', async ({ page, read }) => {
  await read(`${RULEBOOK}#page=30`, guide);
  await expect(sheet(page, 30)).toContainText('Leaf 30');
  const keptPicture = await zoomField(page).evaluate((select: HTMLSelectElement) => {
    select.value = '3';
    select.dispatchEvent(new Event('change', { bubbles: true }));
    return new Promise((done) =>
      setTimeout(() => done(!!document.querySelector('[data-page-number="30"] canvas'))),
    );
  });
  expect(keptPicture).toBe(true);
  await expect(zoomField(page)).toHaveValue('3');
  await expect(pageField(page)).toHaveValue('30');
  await expect(sheet(page, 30)).toBeInViewport();
});

test('the text layer lies on the picture at every zoom and rotation', async ({ page, read }) => {
  await read(RULEBOOK, await markedWord());
  const misalignment = () =>
    sheet(page, 1).evaluate((element) => {
      const canvas = element.querySelector('canvas')!;
      const { data, width } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const frame = canvas.getBoundingClientRect();
      const word = element.querySelector('.textLayer span')!.getBoundingClientRect();
      const isUpright = word.width > word.height;
      let [start, end] = [Infinity, -Infinity];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (data[4 * pixel]! < 200 || data[4 * pixel + 1]! > 128) continue;
        const along = isUpright ? frame.x + (pixel % width) : frame.y + Math.floor(pixel / width);
        [start, end] = [Math.min(start, along), Math.max(end, along + 1)];
      }
      const [wordStart, wordEnd] = isUpright ? [word.left, word.right] : [word.top, word.bottom];
      return Math.max(Math.abs(wordStart - start), Math.abs(wordEnd - end));
    });

  for (const zoom of ['50%', '100%', '250%']) {
    await zoomField(page).selectOption(zoom);
    for (const rotation of [90, 180, 270, 0]) {
      await pages(page).press('r');
      await expect(page.locator('.textLayer')).toHaveAttribute('data-main-rotation', String(rotation));
      await expect(page.locator('.textLayer')).toBeVisible();
      await expect.poll(misalignment).toBeLessThanOrEqual(1);
    }
  }
  await page.getByText('Marker').dblclick();
  expect(await page.evaluate(() => getSelection()!.toString().trim())).toBe('Marker');
});

for (const deviceScaleFactor of [1, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 960, height: 600 } });

    test('pages are sharp at page-fit and at 10×, and never blank in between', async ({ page, read }) => {
      await read(WORLD_BOOK, await markedWord());
      const sharpness = () =>
        sheet(page, 1)
          .locator('canvas')
          .evaluateAll((all: HTMLCanvasElement[]) =>
            Math.max(...all.map((canvas) => canvas.width / canvas.getBoundingClientRect().width)),
          );
      await expect.poll(sharpness).toBeCloseTo(deviceScaleFactor, 1);

      // Each zoom comes a frame after the last, and so interrupts its drawing.
      const blankFrames = await pages(page).evaluate(async (element) => {
        let blank = 0;
        for (let step = 0; step < 14; step++) {
          element.dispatchEvent(new KeyboardEvent('keydown', { key: '+', bubbles: true }));
          await new Promise(requestAnimationFrame);
          if (!element.querySelector('canvas')?.width) blank++;
        }
        return blank;
      });
      expect(blankFrames).toBe(0);
      await expect(zoomField(page)).toHaveValue('10');
      await expect.poll(sharpness).toBeCloseTo(deviceScaleFactor, 1);
      await expect(page.locator('[data-stand-in]')).toHaveCount(0);
    });
  });
}

test('a page turn glides, unless reduced motion is set', async ({ page, read }) => {
  await read(WORLD_BOOK, guide);
  const behaviours = await pages(page).evaluateHandle((element) => {
    const asked: unknown[] = [];
    const scrollTo = element.scrollTo.bind(element);
    element.scrollTo = ((options: ScrollToOptions) =>
      asked.push(options.behavior) && scrollTo(options)) as typeof scrollTo;
    return asked;
  });
  await press(page, 'Next page');
  await expectFitted(page, [2, 3]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, 'Next page');
  await expectFitted(page, [4, 5]);
  expect(await behaviours.jsonValue()).toEqual(['smooth', 'instant']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test('pages are single and fit, and every control is in reach of a thumb', async ({ page, read }) => {
    await read(WORLD_BOOK, mixedSizes);
    for (const number of [1, 2, 3, 4]) {
      await expectFitted(page, [number], 16);
      if (number < 4) await page.getByRole('button', { name: 'Next page' }).tap();
    }
    for (const button of await page.getByRole('main').getByRole('button').all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
      expect((await button.boundingBox())!.height).toBeGreaterThanOrEqual(44);
    }
    await press(page, 'Find in document');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });

  test('on its side, the bar has room for the title', async ({ page, read }) => {
    await page.setViewportSize({ width: 780, height: 360 });
    await read(RULEBOOK, await fieldGuide());
    expect((await page.getByRole('heading', { level: 1 }).boundingBox())!.width).toBeGreaterThan(60);
  });

  test('on its side, one bar leaves the room to a page that is wide enough to read', async ({
    page,
    read,
  }) => {
    const widthOfPage = async () => (await sheet(page, 6).boundingBox())!.width;
    await page.setViewportSize({ width: 720, height: 360 });
    await read(`${WORLD_BOOK}#page=5`, guide);
    expect((await pages(page).boundingBox())!.height).toBeGreaterThan(250);
    expect((await page.getByRole('heading', { level: 1 }).boundingBox())!.width).toBeGreaterThan(60);
    for (const button of await page.getByRole('main').getByRole('button').all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
      expect((await button.boundingBox())!.height).toBeGreaterThanOrEqual(44);
    }
    await tapAt(page.getByRole('button', { name: 'Next page' }));
    const topOfPage = async () =>
      (await sheet(page, 6).boundingBox())!.y - (await pages(page).boundingBox())!.y;
    await expect.poll(topOfPage).toBeCloseTo(8, -0.5);
    expect(await widthOfPage()).toBeGreaterThan(680);

    await pages(page).evaluate(async (element) => {
      element.scrollBy(0, 308);
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
    await page.reload();
    await opened(page);
    await expect.poll(topOfPage).toBeCloseTo(-300, -1);

    await page.setViewportSize({ width: 360, height: 720 });
    await expectFitted(page, [6], 16);
    await page.setViewportSize({ width: 720, height: 360 });
    await expect.poll(widthOfPage).toBeGreaterThan(680);
    await tapAt(page.getByRole('button', { name: 'More tools' }));
    await tapAt(page.getByRole('menuitemcheckbox', { name: 'Page fit' }));
    await expectFitted(page, [6], 16);
  });

  test('a double tap zooms in, and another fits the page again', async ({ page, read }) => {
    await read(WORLD_BOOK, await fieldGuide());
    const device = await page.context().newCDPSession(page);
    async function doubleTap() {
      const now = Date.now() / 1000;
      for (const [step, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
        const touchPoints = type === 'touchStart' ? [{ x: 200, y: 300 }] : [];
        await device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + 0.05 * step });
      }
    }
    const widthOfPage = async () => (await sheet(page, 1).boundingBox())!.width;
    const fitted = await widthOfPage();
    await doubleTap();
    await expect.poll(async () => (await widthOfPage()) / fitted).toBeCloseTo(2, 1);
    await doubleTap();
    await expectFitted(page, [1], 16);
  });

  test('a pinch zooms about its centre, and a long press previews a link', async ({ page, read }) => {
    await read(`${WORLD_BOOK}#page=2`, guide);
    const session = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: { x: number; y: number }[]
    ) => session.send('Input.dispatchTouchEvent', { type, touchPoints });

    const link = (await sheet(page, 2).getByRole('link').first().boundingBox())!;
    await touch('touchStart', { x: link.x + 20, y: link.y + link.height / 2 });
    await expect(page.getByRole('tooltip')).toHaveText('Page 3');
    await touch('touchEnd');
    await expect(pageField(page)).toHaveValue('2');

    const before = await placeOn(page, 2, 160, 520);
    const fingers = (reach: number) => [-reach, reach].map((offset) => ({ x: 160 + offset, y: 520 }));
    await touch('touchStart', ...fingers(20));
    for (let reach = 30; reach <= 130; reach += 10) await touch('touchMove', ...fingers(reach));
    await touch('touchEnd');
    await opened(page);
    const after = await placeOn(page, 2, 160, 520);
    expect(after.width).toBeGreaterThan(before.width * 2);
    expect(after).toMatchObject({ x: expect.closeTo(before.x, 1), y: expect.closeTo(before.y, 1) });
  });
});
