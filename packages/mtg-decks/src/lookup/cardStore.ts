import type { Card, CardRequest, CardSource } from '../core/cards/card';
import { requestKey } from '../core/cards/cardName';
import { asNumber, asObject } from '../core/cards/loose';
import { readCard } from '../core/cards/readCard';
import type { CardCache } from './cardCache';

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
export function createCardStore(source: CardSource, cache?: CardCache): CardStore {
  const answers = new Map<string, Answer>();
  const listeners = new Set<() => void>();
  let unsaved = new Map<string, Card | null>();
  let snapshot: Answers = new Map();
  let waiting: CardRequest[] = [];
  let isRetrying = false;
  let recoveries = 0;
  let retryAt = 0;

  function publish(): void {
    snapshot = new Map(answers);
    listeners.forEach((listener) => listener());
  }

  function publishAndSave(): void {
    const fresh = unsaved;
    unsaved = new Map();
    publish();
    // After any picture that a listener has sent for, because storage is slow.
    queueMicrotask(() => cache?.add(fresh));
  }

  const isOnItsWay = (key: string): boolean => ['loading', 'retrying'].includes(answers.get(key) as string);

  function onAnswer(request: CardRequest, answer: Card | null | undefined): void {
    const key = requestKey(request);
    if (!isOnItsWay(key)) return;
    const card = readCard(answer) ?? null;
    answers.set(key, card);
    if (unsaved.set(key, card).size === 1) queueMicrotask(publishAndSave);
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
      const cached = cache?.read();
      let hasChanged = false;
      for (const { name, set, collectorNumber, id } of requests) {
        const request = { name, set, collectorNumber, id };
        const key = requestKey(request);
        if (answers.has(key) && answers.get(key) !== 'failed') continue;
        const card = cached?.get(key);
        answers.set(key, card !== undefined ? card : isRetry ? 'retrying' : 'loading');
        hasChanged = true;
        if (card !== undefined) continue;
        isRetrying ||= isRetry;
        if (waiting.push(request) === 1) queueMicrotask(send);
      }
      if (hasChanged) publish();
    },
  };
}
