import { useEffect, useMemo, useSyncExternalStore } from 'react';
import type { Card, CardRequest, CardSource } from '../core/cards/card';
import { faceNames, requestKey } from '../core/cards/cardName';
import { indexCards } from '../core/cards/indexCards';
import type { Answers } from './cardStore';
import { storeFor } from './storeFor';

export interface CardDataProps {
  /** Cards that you already know. One that has an `image` is never looked up. */
  cards?: readonly Card[];
  /** Where to find the rest. Keep it the same between renders. @default Scryfall */
  source?: CardSource;
  /** Keep answers in `localStorage` for 7 days. @default true for Scryfall, false for your own source */
  cache?: boolean;
}

export interface CardLookUp {
  /** The best that is known so far. A card of which nothing is known has a name and no type. */
  cardFor: (request: CardRequest) => Card;
  status: 'ready' | 'loading' | 'retrying' | 'failed';
  /** The names that neither the host nor the source knows. */
  unknown: string[];
  requests: readonly CardRequest[];
  retry: () => void;
  /** The time until which a retry waits. */
  retryAt: number;
}

const NO_ANSWERS: Answers = new Map();

/** The host's facts win, unless they leave out a face or stand for a token by its name alone. */
function combine(supplied: Card | undefined, found: Card): Card {
  const isPartial =
    !supplied || supplied.id || faceNames(supplied.name).length < faceNames(found.name).length;
  return isPartial ? { ...supplied, ...found } : { ...found, ...supplied, image: found.image };
}

/** Finds cards in the host's data, then the cache, then the source. Memoise `requests`. */
export function useCards(
  requests: readonly CardRequest[],
  { cards, source, cache }: CardDataProps,
): CardLookUp {
  const store = storeFor(source, cache);
  const answers = useSyncExternalStore(store.subscribe, store.get, () => NO_ANSWERS);
  const recoveries = useSyncExternalStore(store.subscribe, store.recoveries, () => 0);
  const findSupplied = useMemo(() => indexCards(cards ?? []), [cards]);
  const needed = useMemo(
    () => requests.filter((request) => !findSupplied(request)?.image),
    [requests, findSupplied],
  );

  // Keyed by value: a host that passes a new array on each render must not restart a failed look-up.
  const neededJson = useMemo(() => JSON.stringify(needed), [needed]);
  useEffect(() => store.request(JSON.parse(neededJson) as CardRequest[]), [store, neededJson, recoveries]);

  return useMemo(() => {
    const answerTo = (request: CardRequest): ReturnType<Answers['get']> => answers.get(requestKey(request));
    const states = needed.map(answerTo);
    return {
      cardFor(request) {
        const supplied = findSupplied(request);
        const found = supplied?.image ? undefined : answerTo(request);
        if (found && typeof found === 'object') return combine(supplied, found);
        return supplied ?? { name: faceNames(request.name).join(' // '), manaCost: '', typeLine: '' };
      },
      status:
        (['failed', 'retrying', 'loading'] as const).find((state) => states.includes(state)) ??
        (states.includes(undefined) ? 'loading' : 'ready'),
      unknown: needed.flatMap((request, index) =>
        states[index] === null && !findSupplied(request) ? request.name : [],
      ),
      requests,
      retry: () => store.request(needed, true),
      retryAt: store.retryAt(),
    };
  }, [answers, requests, needed, findSupplied, store]);
}
