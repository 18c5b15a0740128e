import { PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import { expect, expectAccessible, hydrated, test, visit } from './support/test';

const PRECON = '/CustomPrecon/NightFerry';
const COMMANDER = 'Marl, the Ferryman';
const FULL_SIZE = /\/decklists\/NightFerry\/.*\.jpg$/;

const grid = (page) => page.getByRole('list', { name: 'Cards' });
const tiles = (page) => grid(page).getByRole('listitem');
const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test('a precon has five columns, the commander first, and blanks', async ({ page }) => {
  await visit(page, PRECON);
  await expect(grid(page).getByRole('link')).toHaveCount(10);
  await expect(grid(page).getByRole('link').first()).toHaveAccessibleName(COMMANDER);
  await expect(grid(page).getByText('Left blank')).toHaveCount(30);
  expect(new Set((await boxesOf(tiles(page))).map(({ x }) => x)).size).toBe(5);
  await expectAccessible(page);
});

test('an empty precon says so', async ({ page }) => {
  await visit(page, '/CustomPrecon/Unbegun');
  await expect(page.getByRole('main')).toHaveText(/^Unbegun\s*This precon has no cards yet\.$/);
});

test('a card has its own address, arrows move on, and Back closes it', async ({ page }) => {
  await visit(page, PRECON);
  await page.getByRole('link', { name: COMMANDER }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Creatures that are aboard get +1/+1.');
  await expect(dialog).toBeFocused();
  await expect(page).toHaveURL(/\?card=marl-the-ferryman$/);

  await page.keyboard.press('ArrowRight');
  await expect(dialog).toHaveAccessibleName('Deckhand Vole');
  await page.keyboard.press('End');
  await expect(dialog.getByRole('status')).toContainText('10 of 10');
  await expect(page).toHaveURL(/\?card=far-jetty$/);

  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('link', { name: 'Far Jetty' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Far Jetty' })).toBeInViewport();
});

test('closing twice in haste does not leave the page', async ({ page }) => {
  await visit(page, '/');
  await visit(page, PRECON);
  await page.getByRole('link', { name: COMMANDER }).click();
  await page.getByRole('button', { name: 'Close' }).evaluate((close) => [close.click(), close.click()]);
  await expect(page.getByRole('link', { name: COMMANDER })).toBeFocused();
  await page.getByRole('link', { name: COMMANDER }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('search lands on the large view, and Close stays on the precon', async ({ page }) => {
  await visit(page, '/');
  await page.getByRole('button', { name: /Search/ }).click();
  await page.getByRole('combobox').fill('Bilgemoth');
  await page.getByRole('option', { name: /Bilgemoth/ }).click();
  await expect(page.getByRole('dialog', { name: 'Bilgemoth' })).toBeFocused();

  await page.reload();
  await hydrated(page);
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page).toHaveURL(/NightFerry\/?$/);
  await expect(page.getByRole('link', { name: 'Bilgemoth' })).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test('pictures load lazily, into places that are kept for them', async ({ page }) => {
    const requested = [];
    const held = [];
    await page.route('**/decklists/**', (route) => {
      requested.push(route.request().url());
      held.push(route);
    });
    await page.goto(`.${PRECON}`, { waitUntil: 'domcontentloaded' });
    await hydrated(page);
    const sizes = async () => (await boxesOf(tiles(page))).map(({ width, height }) => [width, height]);
    const before = await sizes();

    await Promise.all(held.map((route) => route.continue()));
    await grid(page)
      .getByRole('img')
      .first()
      .evaluate((image) => image.decode());
    expect(await sizes()).toEqual(before);
    expect(requested.filter((url) => FULL_SIZE.test(url) || url.includes('far-jetty'))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('a swipe moves through the deck, and a scroll does not', async ({ page, context }) => {
    await visit(page, `${PRECON}?card=deckhand-vole`);
    const dialog = page.getByRole('dialog');
    await expect(dialog).toBeFocused();
    const browser = await context.newCDPSession(page);
    async function drag(...touches) {
      for (const [index, [x, y]] of touches.entries()) {
        await browser.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints: [{ x, y }],
        });
      }
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }

    await drag([260, 300], [160, 305], [60, 310]);
    await expect(dialog).toHaveAccessibleName('Ticket Heron');
    await drag([200, 200], [170, 300], [140, 400]);
    await drag([60, 300], [160, 300], [260, 300]);
    await expect(dialog).toHaveAccessibleName('Deckhand Vole');
    await expectAccessible(page);
  });
});

for (const format of ['A4', 'Letter']) {
  test(`printing on ${format} gives every card at 63 × 88 mm, nine to a sheet`, async ({ page }) => {
    await visit(page, PRECON);
    // The button fetches the lazy pictures, which a browser's own Print command may not wait for.
    await page.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
    await page.getByRole('button', { name: 'Print proxies' }).click();
    await expect(page.locator('body')).toHaveAttribute('data-printed');
    await page.getByRole('link', { name: 'Bilgemoth' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    const pdf = await PDFDocument.load(await page.pdf({ format }));
    const pictures = pdf.context
      .enumerateIndirectObjects()
      .filter(
        ([, object]) =>
          object instanceof PDFRawStream && String(object.dict.get(PDFName.of('Width'))) === '744',
      );
    expect(pictures).toHaveLength(10);
    expect(pdf.getPageCount()).toBe(2);

    await page.emulateMedia({ media: 'print' });
    const millimetres = (pixels) => Math.round((pixels / 96) * 254) / 10;
    const boxes = await boxesOf(page.locator('[data-proxy-sheet]').first().locator('img'));
    expect(boxes.map(({ width, height }) => [width, height].map(millimetres))).toEqual(
      Array(9).fill([63, 88]),
    );
  });
}

test('Print proxies prints nothing until every picture has arrived', async ({ page }) => {
  await page.route('**/far-jetty.jpg', (route) => route.abort());
  await visit(page, PRECON);
  await page.evaluate(() => {
    window.print = () => {
      const pictures = [...document.querySelectorAll('[data-proxy-sheet] img')];
      document.body.dataset.printed = String(pictures.filter((image) => image.naturalWidth > 0).length);
    };
  });
  await page.getByRole('button', { name: 'Print proxies' }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('could not be loaded');
  await expect(page.locator('body')).not.toHaveAttribute('data-printed');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', '10');
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the cards can be read, and each links to its picture', async ({ page }) => {
    await page.goto(`.${PRECON}`);
    await expect(page.getByRole('link', { name: COMMANDER })).toHaveAttribute('href', FULL_SIZE);
    await expect(page.getByRole('button', { name: 'Print proxies' })).toBeHidden();
    await page.getByText('All cards as text').click();
    await expect(page.getByText('Creatures that are aboard get +1/+1.')).toBeVisible();
  });
});
