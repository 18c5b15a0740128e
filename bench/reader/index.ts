import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../../tooling/browser';
import { startStaticHost } from '@site/engine/tools';
import type { Measurement } from '../measurement';
import { mediansOf } from '../support/medians';
import { buildContenders, OURS, REACT_PDF_VERSION, RIVAL, TUNED_RIVAL } from './contenders';
import { illustratedBook, PAGE_COUNT } from './illustratedBook';
import { LINK, startSlowLink } from './slowLink';
import { bytesForFirstSpread, canvasBytes, timeFirstSpread } from './trials';

const MIN_BOOK_BYTES = 8 * 2 ** 20;
const MAX_SHARE = 0.15;
const MAX_GROWTH = 1.2;
const ROUNDS = 21;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

async function measureBytes(browser: Browser, site: string, bookBytes: number): Promise<Measurement> {
  const bytes = await bytesForFirstSpread(browser, site);
  return {
    what: `Reader: fetched for the first spread of a ${PAGE_COUNT}-page, ${megabytes(bookBytes)} book`,
    measured: `${megabytes(bytes)}, ${((100 * bytes) / bookBytes).toFixed(1)}%`,
    target: `at most ${100 * MAX_SHARE}%`,
    met: bytes <= MAX_SHARE * bookBytes,
  };
}

async function measureTime(browser: Browser, site: string, network: string): Promise<Measurement> {
  const { ours, rival, tuned } = await mediansOf(ROUNDS, {
    ours: () => timeFirstSpread(browser, site, OURS),
    rival: () => timeFirstSpread(browser, site, RIVAL),
    tuned: () => timeFirstSpread(browser, site, TUNED_RIVAL),
  });
  return {
    what: `Reader: first spread drawn, cold, ${network}, median of ${ROUNDS}`,
    measured: `${ours.toFixed()} ms`,
    target: `no later than react-pdf ${REACT_PDF_VERSION}: ${rival.toFixed()} ms, or ${tuned.toFixed()} ms fetching only ranges`,
    met: ours <= Math.min(rival, tuned),
  };
}

async function measureMemory(browser: Browser, site: string): Promise<Measurement> {
  const { early, late } = await canvasBytes(browser, site);
  return {
    what: 'Reader: canvas memory after scrolling the whole book, against page 20',
    measured: `${megabytes(late)} against ${megabytes(early)}, ${(late / early).toFixed(2)} times`,
    target: `at most ${MAX_GROWTH} times`,
    met: late <= MAX_GROWTH * early,
  };
}

export async function benchmarkReader(): Promise<Measurement[]> {
  const book = await illustratedBook();
  if (book.length < MIN_BOOK_BYTES)
    throw new Error(`The benchmark's book is only ${megabytes(book.length)}.`);
  const folder = await buildContenders(book);
  const browser = await chromium.launch(launchOptions());
  const host = await startStaticHost({ folder, base: '/', cacheControl: 'max-age=600' });
  const slowHost = await startSlowLink(host);
  try {
    return [
      await measureBytes(browser, host.url, book.length),
      await measureTime(browser, host.url, 'on loopback'),
      await measureTime(
        browser,
        slowHost.url,
        `at ${LINK.megabitsPerSecond} Mbit/s and ${LINK.roundTrip} ms`,
      ),
      await measureMemory(browser, host.url),
    ];
  } finally {
    await browser.close();
    await Promise.all([slowHost.close(), host.close()]);
  }
}
