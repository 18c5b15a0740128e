import type { Page } from '@playwright/test';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, visit } from './test';

export const recipeCards = (page: Page) => page.getByRole('link', { name: /^View Recipe/ });

/** Scrolls down the index to a recipe as a thumb does, opens it, and goes back. */
export async function expectBackToKeepPlace(page: Page, title: string) {
  await visit(page, '/Recipes');
  const link = page.getByRole('link', { name: title });
  const top = async () => (await link.boundingBox())!.y;
  const frame = () =>
    page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  const { height } = page.viewportSize()!;
  await expect(link).not.toBeInViewport();
  while ((await top()) > height * 0.7) {
    await page.evaluate((distance) => scrollBy(0, distance), height / 3);
    await frame();
  }
  const before = await top();
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await page.goBack();
  await expect(link).toBeVisible();
  await frame();
  await frame();
  expect(Math.abs((await top()) - before)).toBeLessThan(2);
}

/** On Letter, which is shorter than A4. */
export async function printedSheets(page: Page) {
  const margin = { top: '12mm', right: '15mm', bottom: '12mm', left: '15mm' };
  return (await PDFDocument.load(await page.pdf({ format: 'Letter', margin }))).getPageCount();
}
