import type { Browser } from '@playwright/test';
import type { Measurement } from '../measurement';
import { withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { measureKeystrokes } from '../support/keystrokes';
import { writeTenfoldContent } from './tenfoldContent';

const TIMES = 10;
const FILTERS = [
  { path: '/Recipes', label: 'Find a recipe', queries: ['lentil', 'sweet potato', 'curry'] },
  { path: '/Magic/Commander', label: 'Plays the card', queries: ['sol ring', 'counterspell'] },
];

function recipeDownload(browser: Browser, url: string): Promise<number> {
  return withNewVisitor(browser, {}, async (page) => {
    await page.goto(url, { waitUntil: 'networkidle' });
    return page.evaluate(() =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).encodedBodySize || 0), 0),
    );
  });
}

async function typingRows(browser: Browser, urlOf: (path: string) => string): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const { path, label, queries } of FILTERS) {
    await withNewVisitor(browser, {}, async (page) => {
      await page.goto(urlOf(path), { waitUntil: 'networkidle' });
      await page.getByLabel(label).focus();
      rows.push(
        await measureKeystrokes(`Ten times the content: a keystroke in the filter of ${path}`, page, queries),
      );
    });
  }
  return rows;
}

export async function benchmarkGrowth(): Promise<Measurement[]> {
  const starter = buildSite('starter', { isCold: true });
  const tenfold = buildSite('tenfold', { isCold: true, content: writeTenfoldContent() });

  const ratioRow = (what: string, unit: string, small: number, large: number, most: number): Measurement => ({
    what: `Ten times the content: ${what}`,
    measured: `${large.toFixed(0)} ${unit} against ${small.toFixed(0)} ${unit}: ${(large / small).toFixed(2)} times`,
    target: `at most ${most} times`,
    met: large <= small * most,
  });

  return withBrowser(async (browser) => {
    const download = (folder: string): Promise<number> =>
      withSite(folder, (urlOf) => recipeDownload(browser, urlOf('/Recipes/Samosas')));
    return [
      ratioRow('cold build', 's', starter.seconds, tenfold.seconds, TIMES),
      ratioRow('peak memory', 'MB', starter.peakMegabytes, tenfold.peakMegabytes, TIMES),
      ratioRow(
        "a recipe page's download",
        'kB',
        (await download(starter.folder)) / 1000,
        (await download(tenfold.folder)) / 1000,
        1.05,
      ),
      ...(await withSite(tenfold.folder, (urlOf) => typingRows(browser, urlOf))),
    ];
  });
}
