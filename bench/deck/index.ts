import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { fromScryfall, parseDecklist, type Card } from '@site/mtg-decks/core';
import { startStaticHost } from '@site/engine/tools';
import { APP_FOLDER } from '../support/folders';
import type { Measurement } from '../measurement';
import { mediansOf } from '../support/medians';
import { siteCards, startStandIn, type StandIn } from '../support/scryfall';
import { buildPages } from './pages';

const ROUNDS = 15;
const LIST = join(APP_FOLDER, 'content/decks/lists/Jund.txt');

// Text, because it runs in the page. Both viewers are held to the same two signs.
const TIME_TO_SHOW = `async (cards) => {
  const start = performance.now();
  showDeck(cards);
  const hasShown = (view) =>
    view?.textContent.includes('Sol Ring') && [...view.querySelectorAll('img')].some((image) => image.naturalWidth);
  while (!hasShown(document.querySelector('deck-list')?.shadowRoot ?? root)) {
    if (performance.now() - start > 20000) throw new Error('No deck showed at ' + location.href);
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}`;

/** In a new profile, not a private window, which would ignore a page's `preconnect`. */
async function timeToShow({ launchOptions }: StandIn, url: string, supplied?: Card[]): Promise<number> {
  const profile = await chromium.launchPersistentContext('', {
    ...launchOptions,
    viewport: { width: 1440, height: 900 },
  });
  try {
    const page = profile.pages()[0] ?? (await profile.newPage());
    await page.goto(url, { waitUntil: 'networkidle' });
    return await page.evaluate<number>(`(${TIME_TO_SHOW})(${JSON.stringify(supplied)})`);
  } finally {
    await profile.close();
  }
}

/** From asking for a 100-card deck, with the viewer's code loaded, until its list and first picture show. */
export async function benchmarkDeck(): Promise<Measurement[]> {
  const names = new Set(parseDecklist(readFileSync(LIST)).entries.map(({ name }) => name));
  const known = siteCards((name) => names.has(name));
  const syncedCards = known.flatMap((card) => fromScryfall(card) ?? []);
  const host = await startStaticHost({ folder: await buildPages(LIST), base: '/' });
  const standIn = await startStandIn(known);
  try {
    const { seer, cold, synced } = await mediansOf(ROUNDS, {
      seer: () => timeToShow(standIn, `${host.url}seer`),
      cold: () => timeToShow(standIn, `${host.url}ours`),
      synced: () => timeToShow(standIn, `${host.url}ours`, syncedCards),
    });
    return [
      {
        what: 'A 100-card deck, from mounting to its list and first picture',
        measured: `${cold.toFixed(0)} ms cold, ${synced.toFixed(0)} ms synced; mtg-card-seer ${seer.toFixed(0)} ms`,
      },
    ];
  } finally {
    standIn.close();
    await host.close();
  }
}
