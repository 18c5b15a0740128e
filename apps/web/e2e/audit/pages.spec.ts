import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { builtPages, siteFolder, type BuiltPage } from '../support/builtSite';
import { expect, expectAccessible, test, visit } from '../support/test';

function scriptBudget({ route, screen, overlayOf }: BuiltPage) {
  if (screen === 'ReaderScreen') return Infinity;
  if (route === '/') return 105_000;
  return overlayOf ? 150_000 : 140_000;
}

const gzippedSizes = new Map<string, number>();

function gzippedSize(path: string) {
  if (!gzippedSizes.has(path))
    gzippedSizes.set(path, gzipSync(readFileSync(join(siteFolder(), path))).length);
  return gzippedSizes.get(path)!;
}

async function scriptWeight(page: Page, siteUrl: string) {
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return [...new Set(urls)]
    .filter((url) => /\.m?js$/.test(url))
    .reduce((total, url) => total + gzippedSize(url.slice(siteUrl.length)), 0);
}

for (const built of builtPages()) {
  test(`${decodeURIComponent(built.route)} hydrates, is accessible, is light and fits 320 px`, async ({
    page,
    baseURL,
  }) => {
    expect((await visit(page, built.route)).status()).toBe(200);
    await expect(page.locator('h1')).toHaveCount(1);
    await expect(page.locator('h1')).not.toHaveText(/Unexpected Application Error/);
    await page.waitForLoadState('networkidle');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await expectAccessible(page);

    const weight = await scriptWeight(page, baseURL!);
    expect(weight, 'bytes of script, gzipped').toBeGreaterThan(50_000);
    expect(weight, 'bytes of script, gzipped').toBeLessThanOrEqual(scriptBudget(built));

    await page.setViewportSize({ width: 320, height: 640 });
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), 'the width of the page')
      .toBeLessThanOrEqual(320);
  });
}
