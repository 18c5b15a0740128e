import type { Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { withBrowser, withSite } from '../support/browser';
import { mediansOf } from '../support/medians';
import { buildPublished } from '../support/published';
import { startStandIn } from '../support/scryfall';
import { onSlowPhone } from '../support/slowPhone';

const ROUNDS = 3;
const PAGES = [
  { path: '/Magic/Commander', what: "The first row's real pictures show", pictures: 'main li img' },
  {
    path: '/Magic/Commander/Boros',
    what: "The shown card's real picture shows",
    pictures: '[role=dialog] img',
  },
];

/** When the pictures that are level with the first had all arrived, and the page's largest paint was done. */
async function firstRowShown(page: Page, selector: string): Promise<number> {
  await page.locator('#site\\:data').waitFor({ state: 'attached' });
  return page.locator(selector).evaluateAll(async (pictures: HTMLImageElement[]) => {
    const [first] = pictures;
    if (!first) throw new Error('The page was published with no pictures.');
    const { top } = first.getBoundingClientRect();
    const row = pictures.filter((picture) => picture.getBoundingClientRect().top === top);
    await Promise.all(row.map((picture) => picture.decode()));
    await new Promise((resume) => setTimeout(resume, 1000));
    const paints = await new Promise<PerformanceEntryList>((resolve) => {
      const observer = new PerformanceObserver((list) => resolve(list.getEntries()));
      observer.observe({ type: 'largest-contentful-paint', buffered: true });
    });
    const arrivals = row.flatMap(({ currentSrc }) => performance.getEntriesByName(currentSrc));
    return Math.max(...[...arrivals, ...paints].map(({ startTime, duration }) => startTime + duration));
  });
}

export async function benchmarkPictures(): Promise<Measurement[]> {
  const folder = await buildPublished();
  const scryfall = await startStandIn([]);
  return withSite(folder, (urlOf) =>
    withBrowser(async (browser) => {
      const rows: Measurement[] = [];
      for (const { path, what, pictures } of PAGES) {
        const { time } = await mediansOf(ROUNDS, {
          time: () => onSlowPhone(browser, urlOf(path), (page) => firstRowShown(page, pictures)),
        });
        rows.push({ what: `${what} on ${path}, as published`, measured: `${(time / 1000).toFixed(1)} s` });
      }
      return rows;
    }, scryfall.launchOptions),
  ).finally(scryfall.close);
}
