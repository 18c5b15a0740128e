import { readFile } from 'node:fs/promises';
import { PDFDocument } from '@cantoo/pdf-lib';
import {
  characterSheet,
  choose,
  expectFitted,
  fieldGuide,
  goTo,
  opened,
  pageField,
  pages,
  press,
  RULEBOOK,
  sheet,
  test,
  WORLD_BOOK,
  zoomField,
} from './support/reader';
import { expect, expectAccessible, visit } from './support/test';

const guide = await fieldGuide();

test('links, the outline and the page field are jumps that can be retraced', async ({ page, read }) => {
  await read(`${WORLD_BOOK}#page=2`, guide);
  const entries = await page.evaluate(() => history.length);
  const link = sheet(page, 2).getByRole('link').nth(2);
  await link.hover();
  await expect(page.getByRole('tooltip')).toHaveText('Page 8');
  await expect(pageField(page)).toHaveValue('2');
  await link.click();
  await expectFitted(page, [8, 9]);

  await press(page, 'Contents and pages');
  await press(page, 'River Tolls 10');
  await expectFitted(page, [10, 11]);
  await goTo(page, 4);
  await expectFitted(page, [4, 5]);

  await press(page, 'Jump back: Page 10');
  await press(page, 'Jump back: Page 8');
  await page.keyboard.press('Alt+ArrowLeft');
  await expectFitted(page, [2, 3]);
  await press(page, 'Jump forward: Page 8');
  await expectFitted(page, [8, 9]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a jump that is retraced before it has landed is remembered by where it was going', async ({
  page,
  read,
}) => {
  await read(`${RULEBOOK}#page=2`, guide);
  await sheet(page, 2).getByRole('link').nth(2).click();
  await expect(sheet(page, 8)).toBeInViewport({ ratio: 0.5 });
  await pages(page).evaluate((element) => {
    for (const key of '[][]') element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await page.keyboard.press('[');
  await expect(sheet(page, 2)).toBeInViewport({ ratio: 0.5 });
  await page.keyboard.press(']');
  await expect(sheet(page, 8)).toBeInViewport({ ratio: 0.5 });
});

test('a fragment opens a page with a word highlighted, and is followed when it changes', async ({
  page,
  read,
}) => {
  await read(`${RULEBOOK}#page=7&search=lantern`, guide);
  await expect(sheet(page, 7).locator('.highlight.selected')).toHaveText('lantern');
  await expect(page.locator('.highlight.selected')).toBeInViewport();
  await expect(page.getByRole('search').getByRole('status')).toHaveText('5 of 10');

  await page.evaluate(() => (location.hash = 'page=11&search=ferrymen'));
  await expect(sheet(page, 11).locator('.highlight.selected')).toHaveText('Ferrymen');
  await expect(page.locator('.highlight.selected')).toBeInViewport();
  await expect(pageField(page)).toHaveValue('11');

  await page.evaluate(() => (location.hash = 'search=hill%20giants'));
  await expect(sheet(page, 2).locator('.highlight.selected')).toBeInViewport();

  await page.evaluate(() => (location.hash = 'page=999'));
  await expect(pageField(page)).toHaveValue('12');
});

test('a typed page number replaces the one shown, even if that has just changed', async ({ page, read }) => {
  await read(RULEBOOK, guide);
  await page.keyboard.press('g');
  await sheet(page, 3).evaluate((element) => element.scrollIntoView());
  await expect(pageField(page)).toHaveValue('3');
  await page.keyboard.type('9\n');
  await expect(sheet(page, 9)).toBeInViewport();
});

test('the keyboard works from anywhere on the page, and the reader resumes where it was left', async ({
  page,
  read,
}) => {
  await read(RULEBOOK, guide);
  for (const key of ['n', 'ArrowRight', 'j', 'j', 'p']) await page.keyboard.press(key);
  await expect(pageField(page)).toHaveValue('4');
  await page.keyboard.press('g');
  await page.keyboard.type('9\n');
  await expect(sheet(page, 9)).toBeInViewport();
  await page.keyboard.press('+');
  await page.keyboard.press('ArrowDown');
  await expect(zoomField(page)).toHaveValue('1.5');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const before = (await sheet(page, 9).boundingBox())!;

  await page.reload();
  await opened(page);
  await expect(pageField(page)).toHaveValue('9');
  await expect(zoomField(page)).toHaveValue('1.5');
  expect(Math.abs((await sheet(page, 9).boundingBox())!.y - before.y)).toBeLessThan(2);
});

test('a form keeps its answers over a reload, downloads with them, and can be cleared', async ({
  page,
  read,
}) => {
  await read('/Btv/Sheet', await characterSheet());
  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Wren Farrow');
  await page.getByRole('checkbox', { name: 'Inspired' }).check();
  await page.getByRole('combobox', { name: 'Calling' }).selectOption('Lamplighter');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Wren Farrow');
  await expect(page.getByRole('checkbox', { name: 'Inspired' })).toBeChecked();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, 'Download with your answers'),
  ]);
  expect(download.suggestedFilename()).toBe('BeyondTheVeilCharacterSheet.pdf');
  const form = (await PDFDocument.load(await readFile(await download.path()))).getForm();
  expect(form.getTextField('Name').getText()).toBe('Wren Farrow');
  expect(form.getCheckBox('Inspired').isChecked()).toBe(true);
  expect(form.getDropdown('Calling').getSelected()).toEqual(['Lamplighter']);

  await choose(page, 'Clear your answers');
  await press(page, 'Clear');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('');
});

test('with storage blocked the reader works, and says that answers are not kept', async ({ page, read }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await read('/Btv/Sheet', await characterSheet());
  await page.getByRole('textbox', { name: 'Name' }).fill('Wren');
  await expect(page.getByText('These answers are not kept')).toBeVisible();
  await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  await expect(page.getByText('These answers are not kept')).toHaveCount(0);
});

test('a book fetched in parts downloads whole, and prints a sheet for each page', async ({ page, read }) => {
  const book = await fieldGuide({ pages: 10, paddingPerPage: 200_000 });
  await page.addInitScript(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await read(WORLD_BOOK, book);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]);
  expect((await readFile(await download.path())).equals(book)).toBe(true);

  await page.keyboard.press('Control+p');
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  const printed = await PDFDocument.load(await page.pdf({ preferCSSPageSize: true }));
  expect(printed.getPages().map((each) => Math.round(each.getWidth()))).toEqual(Array(10).fill(420));
  await press(page, 'Close');
  await expect(page.locator('[data-pdf-print]')).toHaveCount(0);
  await expect(pages(page)).toBeVisible();
});

for (const path of [WORLD_BOOK, RULEBOOK, '/Btv/Sheet']) {
  test(`${path} shows the site's own book, accessibly`, async ({ page }) => {
    // A book's links are as small as its type, so their size is judged zoomed in.
    await visit(page, `${path}#zoom=300`);
    await opened(page);
    await expect(sheet(page, 1).locator('.textLayer')).toContainText(/Ambrey|Last Crossing/i);
    await expectAccessible(page);
  });
}

test('the rules page links to the file, and loads nothing of pdf.js', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page, '/Btv/Rules');
  const link = page.getByRole('main').getByRole('link').first();
  await expect(link).toHaveText('Rules Pdf');
  await expect(link).toHaveAttribute('href', '/hobby/BeyondTheVeil.pdf');
  await expect(link).toHaveAttribute('target', '_blank');
  await expectAccessible(page);
  expect(fetched.filter((url) => /pdf/i.test(new URL(url).pathname))).toEqual([]);
});

test('a browser too old for pdf.js is offered the file and the web pages', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, 'any'));
  await visit(page, WORLD_BOOK);
  await expect(page.getByRole('alert')).toContainText('too old');
  await expect(page.getByRole('link', { name: 'Read it as web pages' })).toHaveAttribute(
    'href',
    '/hobby/Santryl/Book',
  );
  await expect(page.getByRole('link', { name: 'Open the PDF file' })).toHaveAttribute(
    'href',
    '/hobby/Santryl.pdf',
  );
});

test.describe('with scripts off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page offers the file, and no dead controls', async ({ page }) => {
    await page.goto(`.${WORLD_BOOK}`);
    await expect(page.getByRole('link', { name: 'Open the PDF file' })).toHaveAttribute(
      'href',
      '/hobby/Santryl.pdf',
    );
    await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('progressbar')).toHaveCount(0);
  });
});
