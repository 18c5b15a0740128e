import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Route } from '@playwright/test';
import { fromScryfall, parseDecklist, type Card } from '@site/mtg-decks/core';
import { toScryfallCard, type ScryfallCard } from '../../../../packages/mtg-decks/src/testing/scryfallCard';
import { answerCollection } from '../../../../packages/mtg-decks/src/testing/scryfallCatalogue';

import { startStaticHost } from '../../build/serve/staticHost';
import { APP_FOLDER } from '../../build/settings';
import type { Measurement } from '../measurement';
import { withBrowser } from '../support/browser';
import { mediansOf } from '../support/medians';
import { buildPages } from './pages';

const ROUNDS = 9;
const LATENCY_MS = 150;
const DECKS = join(APP_FOLDER, 'content/decks');
const LIST = join(DECKS, 'lists/Jund.txt');
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"/>';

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

/** The deck's cards. They keep no picture address, so that the stand-in gives its own. */
function deckCards(): ScryfallCard[] {
  const names = new Set(parseDecklist(readFileSync(LIST)).entries.map(({ name }) => name));
  const cards = JSON.parse(readFileSync(join(DECKS, 'cards.json'), 'utf8')) as Card[];
  return cards
    .filter(({ name }) => names.has(name) || names.has(name.split(' // ')[0] ?? ''))
    .map(({ name, manaCost, typeLine }) => toScryfallCard({ name, manaCost, typeLine }));
}

/** Cards and pictures alike take the latency. It has no rate limit, which mtg-card-seer would trip. */
async function answer(route: Route, cards: ScryfallCard[]): Promise<void> {
  const latency = pause(LATENCY_MS);
  const batch = route.request().postDataJSON() as { identifiers: Record<string, unknown>[] } | null;
  const reply = batch
    ? { json: answerCollection(cards, batch.identifiers).body }
    : { contentType: 'image/svg+xml', body: PICTURE };
  await latency;
  // The page may have been timed and closed by now.
  await route.fulfill({ ...reply, headers: { 'Access-Control-Allow-Origin': '*' } }).catch(() => undefined);
}

async function timeToShow(
  browser: Browser,
  url: string,
  known: ScryfallCard[],
  supplied?: Card[],
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    await page.route(/^https:\/\/\w+\.scryfall\.(com|io)\//, (route) => answer(route, known));
    await page.goto(url, { waitUntil: 'networkidle' });
    return await page.evaluate<number>(`(${TIME_TO_SHOW})(${JSON.stringify(supplied)})`);
  } finally {
    await page.close();
  }
}

/** From asking for a 100-card deck, with the viewer's code loaded, until its list and first picture show. */
export async function benchmarkDeck(): Promise<Measurement[]> {
  const known = deckCards();
  const syncedCards = known.flatMap((card) => fromScryfall(card) ?? []);
  const host = await startStaticHost({ folder: await buildPages(LIST), base: '/' });
  try {
    const { seer, cold, synced } = await withBrowser((browser) =>
      mediansOf(ROUNDS, {
        seer: () => timeToShow(browser, `${host.url}seer`, known),
        cold: () => timeToShow(browser, `${host.url}ours`, known),
        synced: () => timeToShow(browser, `${host.url}ours`, known, syncedCards),
      }),
    );
    const against = (ours: number): string => `${ours.toFixed(0)} ms; mtg-card-seer ${seer.toFixed(0)} ms`;
    const what = 'A 100-card deck, from mounting to its list and first picture';
    return [
      { what: `${what}, cold`, measured: against(cold), target: 'No slower', met: cold <= seer },
      {
        what: `${what}, synced`,
        measured: against(synced),
        target: 'Twice as fast',
        met: synced * 2 <= seer,
      },
    ];
  } finally {
    await host.close();
  }
}
