import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { PDFDocument } from '@cantoo/pdf-lib';
import { keptOffline, test as offlineTest } from './support/offline';
import { choose, opened, pick, sheet } from './support/reader';
import { expect, test, visit } from './support/test';
import { PHONE, tapAt } from './support/touch';

test.use(PHONE);

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const tap = (page: Page, name: string | RegExp) => tapAt(page.getByRole('button', { name, exact: true }));

test('the rules lead to the sheet, where two tabs keep a character each', async ({ page, context }) => {
  await visit(page, '/Btv/Rules');
  await tapAt(page.getByRole('main').getByRole('link', { name: /sheet/i }));
  await field(page, 'Name').fill('Wren');
  await page.getByRole('checkbox', { name: 'Soaked 2' }).check();

  const other = await context.newPage();
  await visit(other, '/Btv/Sheet');
  await field(other, 'Player').fill('Sam');
  await expect(field(page, 'Player')).toHaveValue('Sam');
  await tap(other, 'Characters: Wren');
  await tap(other, 'New character');
  await expect(other.getByRole('checkbox', { name: 'Soaked 2' })).not.toBeChecked();
  await field(other, 'Name').pressSequentially('Ash');

  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Wren');
  await tap(page, 'Characters: Wren');
  await tap(page, 'Ash');
  await expect(field(page, 'Name')).toHaveValue('Ash');
  await expect(field(page, 'Player')).toHaveValue('');
  await tap(page, 'Characters: Ash');
  await tap(page, 'Delete Ash');
  await tap(page, 'Delete');
  await tap(page, 'Close');
  await expect(page.getByRole('checkbox', { name: 'Soaked 2' })).toBeChecked();
});

test('the second tap of a double tap does not reach the sheet beneath', async ({ page }) => {
  await visit(page, '/Btv/Sheet');
  await opened(page);
  await tap(page, /^Characters/);
  const { x, y, width, height } = (await page.getByRole('button', { name: 'New character' }).boundingBox())!;
  await page.evaluate(() => {
    // With no timers, a slow machine cannot turn the double tap into two taps.
    Object.assign(window, { setTimeout: () => 0 });
    document.addEventListener('mousedown', () => (document.body.dataset.presses += '.'));
    document.body.dataset.presses = '';
  });
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByRole('button', { name: 'Characters: Character 2' })).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-presses', '.');
});

offlineTest('a saved sheet downloads and prints its answers with no network', async ({ page, host }) => {
  await page.addInitScript(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await visit(page, '/Btv/Sheet');
  await keptOffline(page);
  await page.getByRole('button', { name: /Save for offline/ }).click();
  await expect(page.getByRole('button', { name: /^Saved/ })).toBeVisible({ timeout: 60_000 });
  await host.close();
  await page.reload();
  await opened(page);

  await field(page, 'Name').fill('Łucja Ольга −1');
  await field(page, 'Player').fill('Li 李');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose(page, 'Download with your answers'),
  ]);
  await expect(page.getByText('Some letters in “Player” (李) cannot be drawn')).toBeVisible();
  const pdf = await PDFDocument.load(await readFile(await download.path()));
  expect(pdf.getForm().getTextField('Player').getText()).toBe('Li 李');

  await choose(page, 'Print');
  await page.getByRole('button', { name: 'Print anyway' }).click({ timeout: 60_000 });
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  await tap(page, 'Close');

  // What was drawn in the fields can be read once it is part of the page.
  pdf.getForm().flatten({ updateFieldAppearances: false });
  await pick(page, 'flat.pdf', await pdf.save({ updateFieldAppearances: false }));
  await expect(sheet(page, 1).locator('.textLayer')).toContainText('Łucja Ольга −1');
});
