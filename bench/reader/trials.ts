import type { Browser, Page } from '@playwright/test';
import { OURS, type Contender } from './contenders';
import { PAGE_COUNT } from './illustratedBook';

const TIMEOUT = 120_000;
/** Long enough for the neighbouring pages to have been fetched and drawn. */
const SETTLE = 3000;

async function withColdPage<Result>(browser: Browser, run: (page: Page) => Promise<Result>): Promise<Result> {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(TIMEOUT);
  try {
    return await run(await context.newPage());
  } finally {
    await context.close();
  }
}

/** Milliseconds from the start of navigation until both pages are drawn. */
async function open(page: Page, site: string, { address, drawn }: Contender): Promise<number> {
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelectorAll('${drawn}').length === 2) window.drawnAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true })`);
  await page.goto(site + address, { waitUntil: 'commit' });
  return Number(await (await page.waitForFunction('window.drawnAt', null, { polling: 200 })).jsonValue());
}

export function timeFirstSpread(browser: Browser, site: string, contender: Contender): Promise<number> {
  return withColdPage(browser, (page) => open(page, site, contender));
}

/** Counts the pages drawn ahead as well. */
export function bytesForFirstSpread(browser: Browser, site: string): Promise<number> {
  return withColdPage(browser, async (page) => {
    let bytes = 0;
    page.on('response', (response) => {
      if (response.url().endsWith('.pdf')) bytes += Number(response.headers()['content-length']);
    });
    await open(page, site, OURS);
    await page.waitForTimeout(SETTLE);
    return bytes;
  });
}

/** Counts every canvas ever made, on the page or not, so that the garbage collector cannot hide a leak. */
const COUNT_CANVASES = `{
  const canvases = [];
  const create = document.createElement.bind(document);
  document.createElement = (...args) => {
    const element = create(...args);
    if (element instanceof HTMLCanvasElement) canvases.push(element);
    return element;
  };
  window.canvasBytes = () => canvases.reduce((sum, { width, height }) => sum + 4 * width * height, 0);
}`;

/**
 * Canvas memory at page 20, and after every spread has been drawn. The second is the greater of two
 * readings, at the end and back at page 20, since the last page has fewer neighbours to keep.
 */
export function canvasBytes(browser: Browser, site: string): Promise<{ early: number; late: number }> {
  return withColdPage(browser, async (page) => {
    async function scrollTo(number: number): Promise<void> {
      const sheet = `.page[data-page-number="${number}"]`;
      await page.evaluate(
        (selector) => document.querySelector(selector)?.scrollIntoView({ block: 'center' }),
        sheet,
      );
      await page.waitForFunction(
        (selector) => document.querySelector(selector),
        `${sheet}:not(.loadingIcon) canvas`,
      );
    }

    async function measureAfterScrolling(from: number, to: number): Promise<number> {
      for (let number = from; number <= to; number++) await scrollTo(number);
      await page.waitForTimeout(SETTLE);
      return page.evaluate<number>('canvasBytes()');
    }

    await page.addInitScript(COUNT_CANVASES);
    await open(page, site, OURS);
    const early = await measureAfterScrolling(2, 20);
    return {
      early,
      late: Math.max(await measureAfterScrolling(21, PAGE_COUNT), await measureAfterScrolling(20, 20)),
    };
  });
}
