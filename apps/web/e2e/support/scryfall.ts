import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BrowserContext } from '@playwright/test';
import { createScryfallStandIn, type ScryfallStandIn } from '@site/mtg-decks/testing/scryfallStandIn';
import { APP_FOLDER } from './builtSite';
import { test as base } from './test';

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680"><path d="M0 0h488v680H0z"/></svg>';

const readCards = () =>
  JSON.parse(readFileSync(resolve(APP_FOLDER, process.env.SITE_CONTENT!, 'decks/cards.json'), 'utf8'));

/** Puts a stand-in in Scryfall's place. It has the real rate limit, and knows every card on the site. */
export async function standInForScryfall(context: BrowserContext): Promise<ScryfallStandIn> {
  const standIn = createScryfallStandIn(readCards());

  await context.route('https://api.scryfall.com/**', async (route) => {
    const request = route.request();
    try {
      const response = await standIn.fetch(request.url(), {
        method: request.method(),
        headers: request.headers(),
        body: request.postData(),
      });
      await route.fulfill({
        status: response.status,
        headers: Object.fromEntries(response.headers),
        body: await response.text(),
      });
    } catch {
      await route.abort();
    }
  });
  await context.route('https://cards.scryfall.io/**', (route) =>
    route.fulfill({
      contentType: 'image/svg+xml',
      headers: { 'Access-Control-Allow-Origin': '*' },
      body: PICTURE,
    }),
  );
  return standIn;
}

/** Adds `scryfall`, the stand-in. */
export const test = base.extend<{ scryfall: ScryfallStandIn }>({
  scryfall: async ({ context }, use) => use(await standInForScryfall(context)),
});
