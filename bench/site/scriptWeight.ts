import type { Measurement } from '../measurement';
import { MAIN_PAGES, withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';

const OPEN_DECK = '/Magic/Commander/White';
const LIMITS_KB: Record<string, number> = { '/': 105, [OPEN_DECK]: 150 };

const PAGES = [...MAIN_PAGES, '/ShoppingList', OPEN_DECK, '/CustomPrecon/Quonkle', '/Santryl/Map'];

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
        const most = LIMITS_KB[path] ?? 140;
        rows.push({
          what: `Script fetched by ${path}, gzipped`,
          measured: `${(bytes / 1000).toFixed(1)} kB`,
          target: `at most ${most} kB`,
          met: bytes <= most * 1000,
        });
      }
      return rows;
    }),
  );
}
