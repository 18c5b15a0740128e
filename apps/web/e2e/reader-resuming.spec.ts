import type { Page } from '@playwright/test';
import {
  choose,
  expectFitted,
  fieldGuide,
  goTo,
  opened,
  pageField,
  sheet,
  test,
  WORLD_BOOK,
  zoomField,
} from './support/reader';
import { expect, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

const guide = await fieldGuide({ pages: 40 });

async function expectOn(page: Page, number: number) {
  await opened(page);
  await expect(pageField(page)).toHaveValue(String(number));
  await expect(sheet(page, number)).toBeInViewport({ ratio: 0.5 });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link is followed once, and then a reload and Back keep the place', async ({ page, read }) => {
    const turnTo = async (number: number) => {
      await tapAt(page.getByRole('button', { name: 'Next page' }));
      await expectFitted(page, [number], 16);
    };
    await read(`${WORLD_BOOK}#page=16`, guide);
    await turnTo(17);
    await page.reload();
    await expectOn(page, 17);

    await turnTo(18);
    await tapAt(page.locator('header a[href="/hobby/"]').first());
    await expect(pageField(page)).toBeHidden();
    await page.goBack();
    await expectOn(page, 18);

    await visit(page, '/Recipes');
    await visit(page, WORLD_BOOK);
    await expectOn(page, 18);
    await visit(page, '/Recipes');
    await visit(page, `${WORLD_BOOK}#page=16`);
    await expectOn(page, 16);
  });
});

test('each link into an open book keeps its own place', async ({ page, read }) => {
  await read(`${WORLD_BOOK}#page=16&search=lantern`, guide);
  await page.reload();
  await expect(sheet(page, 16).locator('.highlight.selected')).toBeInViewport();
  await goTo(page, 24);
  await expectFitted(page, [24, 25]);
  await page.evaluate(() => (location.hash = 'page=4'));
  await expectOn(page, 4);
  await goTo(page, 8);
  await expectFitted(page, [8, 9]);

  await page.goBack();
  await expectOn(page, 24);
  await page.reload();
  await expectOn(page, 24);
  await page.goForward();
  await expectOn(page, 8);
});

test('spreads stay off, after a reload and through a link', async ({ page, read }) => {
  await read(`${WORLD_BOOK}#page=6`, guide);
  await choose(page, 'Two-page spreads');
  await expectFitted(page, [6]);
  await page.reload();
  await expectOn(page, 6);
  await expect(page.locator('.spread')).toHaveCount(0);

  await visit(page, '/');
  await visit(page, `${WORLD_BOOK}#page=10`);
  await expectOn(page, 10);
  await expect(page.locator('.spread')).toHaveCount(0);
});

test('a bookmark that says nothing of spreads opens as it was left', async ({ page, read, baseURL }) => {
  await visit(page, '/');
  const data = [{ page: 12, x: 0, y: 0, key: `${baseURL}Santryl.pdf`, zoom: 0.8 }];
  await page.evaluate(
    (stored) => localStorage.setItem('pdf-viewer:bookmarks', stored),
    JSON.stringify({ version: 1, data }),
  );
  await read(WORLD_BOOK, guide);
  await expectOn(page, 12);
  await expect(zoomField(page)).toHaveValue('0.8');
  await expect(page.locator('.spread').first()).toBeAttached();
});
