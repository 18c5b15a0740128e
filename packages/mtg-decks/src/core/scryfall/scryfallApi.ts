import type { Card } from '../cards/card';
import { asList, asObject, type Loose } from '../cards/loose';
import { readScryfallCard } from './fromScryfall';
import { createRequestQueue, RateLimitError } from './requestQueue';

export interface ScryfallOptions {
  /** @default 'https://api.scryfall.com' */
  baseUrl?: string;
  /** Sent with each request. A script must give its own `User-Agent`; a browser must not. */
  headers?: Record<string, string>;
  /** @default the global `fetch` */
  fetch?: typeof fetch;
  /** From the end of one request to the start of the next. Scryfall demands 500. @default 550 */
  gapMs?: number;
  /** When a slow reply counts as a failure. @default 15000 */
  timeoutMs?: number;
  /** Scryfall's keys of the formats whose legality to keep, besides `commander` and `modern`. @default all */
  formats?: string[];
  /** Cancels the request in flight, and those after it. */
  signal?: AbortSignal;
}

export interface ScryfallApi {
  /** At most 75 identifiers. The cards come in any order, and misses are left out. */
  collection: (identifiers: object[], isRetry?: boolean) => Promise<Card[]>;
  /** `null` when no card matches, or several do. */
  fuzzy: (name: string, isRetry?: boolean) => Promise<Card | null>;
}

function rubbish(): never {
  throw new Error('Scryfall sent a reply that is not card data.');
}

function readCollection({ data, not_found: misses }: Loose, formats?: string[]): Card[] {
  // Every identifier comes back in one list or the other. A broken reply must not be cached as misses.
  if (asList(data).length + asList(misses).length === 0) rubbish();
  return asList(data).map((card) => readScryfallCard(card, formats) ?? rubbish());
}

/** The two calls that we make, through one queue. */
export function createScryfallApi(options: ScryfallOptions): ScryfallApi {
  const { baseUrl = 'https://api.scryfall.com', headers, gapMs = 550, timeoutMs = 15_000 } = options;
  const enqueue = createRequestQueue(gapMs);

  async function send(path: string, body?: object): Promise<Loose> {
    const timeout = AbortSignal.timeout(timeoutMs);
    const response = await (options.fetch ?? fetch)(baseUrl + path, {
      method: body ? 'POST' : 'GET',
      headers: {
        Accept: 'application/json',
        ...(body && { 'Content-Type': 'application/json' }),
        ...headers,
      },
      body: body && JSON.stringify(body),
      signal: options.signal ? AbortSignal.any([options.signal, timeout]) : timeout,
    });
    if (response.status === 429) {
      throw new RateLimitError(Number(response.headers.get('Retry-After')) * 1000 || undefined);
    }
    if (!response.ok && response.status !== 404) throw new Error(`Scryfall answered ${response.status}.`);
    return asObject(await response.json().catch(rubbish));
  }

  return {
    collection: (identifiers, isRetry) =>
      enqueue(
        async () => readCollection(await send('/cards/collection', { identifiers }), options.formats),
        isRetry,
      ),
    fuzzy: (name, isRetry) =>
      enqueue(async () => {
        const reply = await send(`/cards/named?${new URLSearchParams({ fuzzy: name })}`);
        return reply.code === 'not_found' ? null : (readScryfallCard(reply, options.formats) ?? rubbish());
      }, isRetry),
  };
}
