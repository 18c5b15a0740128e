import type { Card, CardRequest, CardSource } from '../core/cards/card';
import { requestKey } from '../core/cards/cardName';
import { asNumber, asObject } from '../core/cards/loose';
import { readCard } from '../core/cards/readCard';

/** `null` means that there is no such card. */
type Answer = Card | null | 'loading' | 'retrying' | 'failed';

/** By `requestKey`. */
export type Answers = ReadonlyMap<string, Answer>;

export interface CardStore {
  get: () => Answers;
  /** How many retries have worked. Each is a cue for the rest of the page to ask again. */
  recoveries: () => number;
  /** The time until which the source will hold a retry back. */
  retryAt: () => number;
  subscribe: (listener: () => void) => () => void;
  /** Looks up whichever of these are neither known nor on their way. */
  request: (requests: readonly CardRequest[], isRetry?: boolean) => void;
}

/** What a page knows of cards. Requests made in the same moment, by any components, go out together. */
export function createCardStore(source: CardSource): CardStore {
  const answers = new Map<string, Answer>();
  const listeners = new Set<() => void>();
  let isStale = false;
  let snapshot: Answers = new Map();
  let waiting: CardRequest[] = [];
  let isRetrying = false;
  let recoveries = 0;
  let retryAt = 0;

  function publish(): void {
    isStale = false;
    snapshot = new Map(answers);
    listeners.forEach((listener) => listener());
  }

  const isOnItsWay = (key: string): boolean => ['loading', 'retrying'].includes(answers.get(key) as string);

  function onAnswer(request: CardRequest, answer: Card | null | undefined): void {
    const key = requestKey(request);
    if (!isOnItsWay(key)) return;
    answers.set(key, readCard(answer) ?? null);
    if (!isStale) queueMicrotask(publish);
    isStale = true;
  }

  async function send(): Promise<void> {
    const [requests, isRetry] = [waiting, isRetrying];
    [waiting, isRetrying] = [[], false];
    try {
      const cards = await source(requests, { onAnswer, isRetry });
      requests.forEach((request, index) => onAnswer(request, cards[index]));
      if (!isRetry) return;
      recoveries += 1;
    } catch (error) {
      retryAt = asNumber(asObject(error).retryAt) ?? 0;
      for (const key of requests.map(requestKey)) if (isOnItsWay(key)) answers.set(key, 'failed');
    }
    publish();
  }

  return {
    get: () => snapshot,
    recoveries: () => recoveries,
    retryAt: () => retryAt,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    request(requests, isRetry = false) {
      let hasChanged = false;
      for (const { name, set, collectorNumber, id } of requests) {
        const request = { name, set, collectorNumber, id };
        const key = requestKey(request);
        if (answers.has(key) && answers.get(key) !== 'failed') continue;
        answers.set(key, isRetry ? 'retrying' : 'loading');
        hasChanged = true;
        isRetrying ||= isRetry;
        if (waiting.push(request) === 1) queueMicrotask(send);
      }
      if (hasChanged) publish();
    },
  };
}
