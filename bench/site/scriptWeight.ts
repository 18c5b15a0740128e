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
];

export function benchmarkScriptWeight(): Promise<Measurement[]> {
  return withSite(buildSite('starter').folder, (urlOf) =>
    withBrowser(async (browser) => {
      const rows: Measurement[] = [];
      for (const path of PAGES) {
        const bytes = await withNewVisitor(browser, {}, async (page) => {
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
