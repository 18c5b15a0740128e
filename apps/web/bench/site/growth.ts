import type { Browser, Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { median } from '../support/medians';
import { writeTenfoldContent } from './tenfoldContent';

const TIMES = 10;
const QUERIES = [
  'sol ring',
  'lentil curry',
  'aubergeen',
  'the giants',
  'lamplighter',
  'saving throw',
  'jetison',
  'creature',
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

/** Types each query a key at a time, and times each key from its event until the page is laid out again. */
async function keystrokes(page: Page, queries: string[]): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    let started = 0;
    addEventListener('input', () => (started = performance.now()), true);
    // React has rendered by the time that the event bubbles this far. Reading a height forces layout.
    addEventListener('input', () => document.body.offsetHeight && found.push(performance.now() - started));
    return found;
  });
  for (const query of queries) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(query, { delay: 120 });
  }
  return times.jsonValue();
}

function keystrokeRow(what: string, times: number[]): Measurement {
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN;
  return {
    what: `Ten times the content: a keystroke in ${what}`,
    measured: `median ${median(times).toFixed(1)} ms; 95th percentile ${slow.toFixed(1)} ms`,
    target: 'median under 16 ms',
    met: median(times) < 16,
  };
}

async function typingRows(browser: Browser, urlOf: (path: string) => string): Promise<Measurement[]> {
  async function typeIn(
    path: string,
    open: (page: Page) => Promise<void>,
    queries: string[],
  ): Promise<number[]> {
    return withNewVisitor(browser, {}, async (page) => {
      await page.goto(urlOf(path), { waitUntil: 'networkidle' });
      await open(page);
      return keystrokes(page, queries);
    });
  }
  async function openSearch(page: Page): Promise<void> {
    await page.keyboard.press('/');
    await page.getByRole('combobox').fill('soup');
    await page.getByRole('option').first().waitFor();
  }
  const focus = (label: string) => (page: Page) => page.getByLabel(label).focus();

  return [
    keystrokeRow('search', await typeIn('/', openSearch, QUERIES)),
    keystrokeRow(
      'the recipe filter',
      await typeIn('/Recipes', focus('Find a recipe'), ['lentil', 'sweet potato', 'curry']),
    ),
    keystrokeRow(
      'the deck filter',
      await typeIn('/Magic/Commander', focus('Plays the card'), ['sol ring', 'counterspell']),
    ),
  ];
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
