import type { Card, CardRequest, CardSource } from '../cards/card';
import { faceNames, nameKey, requestKey } from '../cards/cardName';
import { attemptsFor, isPrinting, type Attempt } from './identifiers';
import { createScryfallApi, type ScryfallOptions } from './scryfallApi';

const BATCH_SIZE = 75;

export interface ScryfallSourceOptions extends ScryfallOptions {
  /** The most misses that one look-up tries by fuzzy name, at a request each. @default 20 */
  maxFuzzy?: number;
}

interface Search {
  request: CardRequest;
  /** What is left to try. */
  attempts: Attempt[];
  /** The card at the named set and number, under another name: right, if the list is not in English. */
  printing?: Card;
}

const identifierKey = ({ attempts }: Search): string => JSON.stringify(attempts[0]?.identifier);

/**
 * A card source that asks Scryfall within its rate limit: batches first, then fuzzy names for the
 * misses. Each source has its own queue, so make one and share it.
 */
export function createScryfall({ maxFuzzy = 20, ...options }: ScryfallSourceOptions = {}): CardSource {
  const api = createScryfallApi(options);

  return async (requests, { onAnswer, isRetry } = {}) => {
    const answers = new Map<string, Card | null>();
    const distinct = new Map(requests.map((request) => [requestKey(request), request]));
    const waiting = [...distinct.values()].map<Search>((request) => ({
      request,
      attempts: attemptsFor(request),
    }));
    const misses: CardRequest[] = [];

    function answer(request: CardRequest, card: Card | null): void {
      answers.set(requestKey(request), card);
      onAnswer?.(request, card);
    }

    function advance(search: Search, cards: Card[]): void {
      const { request, attempts } = search;
      if (request.collectorNumber) search.printing ??= cards.find((card) => isPrinting(request, card));
      const card = attempts.shift()?.pick(cards) ?? (attempts.length > 0 ? undefined : search.printing);
      if (card) answer(request, card);
      else if (attempts.length > 0) waiting.push(search);
      else misses.push(request);
    }

    while (waiting.length > 0) {
      const batch = waiting.splice(0, BATCH_SIZE);
      const identifiers = new Map(batch.map((search) => [identifierKey(search), search.attempts[0]]));
      const sendable = [...identifiers.values()].flatMap((attempt) => attempt?.identifier ?? []);
      const cards = sendable.length > 0 ? await api.collection(sendable, isRetry) : [];
      for (const search of batch) advance(search, cards);
    }

    const guesses = new Map<string, Card | null>();
    for (const request of misses) {
      const key = nameKey(request.name);
      if (key && !request.id && !guesses.has(key) && guesses.size < maxFuzzy) {
        guesses.set(key, await api.fuzzy(faceNames(request.name).join(' // '), isRetry));
      }
      answer(request, guesses.get(key) ?? null);
    }

    return requests.map((request) => answers.get(requestKey(request)) ?? null);
  };
}
