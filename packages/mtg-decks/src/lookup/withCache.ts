import type { Card, CardRequest, CardSource } from '../core/cards/card';
import { requestKey } from '../core/cards/cardName';
import { readCard } from '../core/cards/readCard';
import { createCardCache } from './cardCache';

/** A source that answers from the browser's storage where it can, and keeps there what it has to ask for. */
export function withCache(source: CardSource): CardSource {
  const cache = createCardCache();
  return async (requests, options = {}) => {
    const known = cache.read();
    const unsaved = new Map<string, Card | null>();

    function save(): void {
      cache.add(unsaved);
      unsaved.clear();
    }

    function onAnswer(request: CardRequest, answer: Card | null | undefined): void {
      const [key, card] = [requestKey(request), readCard(answer) ?? null];
      if (known.has(key)) return;
      known.set(key, card);
      options.onAnswer?.(request, card);
      // After any picture that a listener sends for, because storage is slow.
      if (unsaved.set(key, card).size === 1) queueMicrotask(save);
    }

    const missing: CardRequest[] = [];
    for (const request of requests) {
      const card = known.get(requestKey(request));
      if (card === undefined) missing.push(request);
      else options.onAnswer?.(request, card);
    }
    const cards = missing.length > 0 ? await source(missing, { ...options, onAnswer }) : [];
    missing.forEach((request, index) => onAnswer(request, cards[index]));
    return requests.map((request) => known.get(requestKey(request)) ?? null);
  };
}
