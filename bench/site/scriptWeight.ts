import type { Measurement } from '../measurement';
import { MAIN_PAGES, withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';

const PAGES = [
  ...MAIN_PAGES,
  '/ShoppingList',
  '/MealPlan',
  '/Magic/Commander/White',
  '/CustomPrecon/Quonkle',
  '/Santryl/Map',
  '/Santryl/Book/spells',
];

export function benchmarkScriptWeight(): Promise<Measurement[]> {
  return withSite(buildSite('starter').folder, (urlOf) =>
    withBrowser(async (browser) => {
      const rows: Measurement[] = [];
      for (const path of PAGES) {
        const bytes = await withNewVisitor(browser, {}, async (page) => {
          // An empty list needs less code.
          if (path === '/ShoppingList') {
            await page.goto(urlOf('/Recipes/Samosas'), { waitUntil: 'networkidle' });
            await page.getByRole('button', { name: 'Add to shopping list' }).click();
            await page.waitForTimeout(1000);
          }
          await page.goto(urlOf(path), { waitUntil: 'networkidle' });
          return page.evaluate(() =>
            (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
              .filter(({ name }) => name.endsWith('.js'))
              .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
          );
        });
        rows.push({
          what: `Script fetched by ${path}, gzipped`,
          measured: `${(bytes / 1000).toFixed(1)} kB`,
        });
      }
      return rows;
    }),
  );
}
