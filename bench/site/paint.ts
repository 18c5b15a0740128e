import type { Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { MAIN_PAGES, withBrowser, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { mediansOf } from '../support/medians';
import { onSlowPhone } from '../support/slowPhone';

const ROUNDS = 3;

async function largestPaint(page: Page): Promise<number> {
  await page.waitForLoadState();
  await page.waitForFunction(() =>
    [...document.images].every(
      (image) => image.complete || image.getBoundingClientRect().top > innerHeight || !image.offsetWidth,
    ),
  );
  await page.waitForTimeout(1000);
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const observer = new PerformanceObserver((list) =>
          resolve(list.getEntries().at(-1)?.startTime ?? NaN),
        );
        observer.observe({ type: 'largest-contentful-paint', buffered: true });
      }),
  );
}

/** Taps for one more serving as soon as the button shows, and waits for the number to change. */
async function firstTap(page: Page): Promise<number> {
  const field = await page.getByRole('textbox', { name: /^Number of/ }).elementHandle();
  const written = await field?.inputValue();
  await page.getByRole('button', { name: /^More/ }).tap();
  const changed = await page.waitForFunction(
    ([input, before]) => (input as HTMLInputElement).value !== before && performance.now(),
    [field, written] as const,
  );
  return Number(await changed.jsonValue());
}

export function benchmarkPaint(): Promise<Measurement[]> {
  return withSite(buildSite('starter').folder, (urlOf) =>
    withBrowser(async (browser) => {
      async function row(what: string, path: string, measure: typeof firstTap): Promise<Measurement> {
        const { time } = await mediansOf(ROUNDS, { time: () => onSlowPhone(browser, urlOf(path), measure) });
        return { what: `${what} ${path}`, measured: `${(time / 1000).toFixed(1)} s` };
      }
      const rows = [await row('A first tap works on', '/Recipes/Samosas', firstTap)];
      for (const path of MAIN_PAGES) rows.push(await row('Largest paint of', path, largestPaint));
      return rows;
    }),
  );
}
