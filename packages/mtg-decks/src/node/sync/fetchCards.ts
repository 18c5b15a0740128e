import type { Card, CardRequest, CardSource } from '../../core/cards/card';
import { requestKey } from '../../core/cards/cardName';
import { defined } from '../../core/cards/loose';
import { RateLimitError } from '../../core/scryfall/requestQueue';

export interface SyncProgress {
  stage: 'Cards' | 'Tokens';
  done: number;
  total: number;
}

export interface SyncListeners {
  onProgress?: (progress: SyncProgress) => void;
  /** A request failed, and will be sent again after a pause. */
  onRetry?: (reason: string) => void;
}

/** What the source gave for a request. For a misspelt name, that may be its guess at what was meant. */
export type AnswerTo = (request: CardRequest) => Card | undefined;

/** A lockout ends if we wait, but an owner who is offline should hear so within seconds. */
const retriesFor = (cause: unknown): number => (cause instanceof RateLimitError ? 3 : 1);

/** `fetch` says only "fetch failed" or "aborted due to timeout". */
function explain({ name, message }: Error): string {
  if (name === 'TimeoutError') return 'Scryfall took too long to answer.';
  return name === 'TypeError' ? 'Scryfall could not be reached. Are you online?' : message;
}

/** Answers every request. After a failure it carries on from where it stopped. */
async function lookUpAll(
  source: CardSource,
  requests: CardRequest[],
  stage: SyncProgress['stage'],
  { onProgress, onRetry }: SyncListeners,
): Promise<AnswerTo> {
  const waiting = new Map(requests.map((request) => [requestKey(request), request]));
  const answers = new Map<string, Card | null>();
  const total = waiting.size;
  let failures = 0;

  function onAnswer(request: CardRequest, card: Card | null): void {
    failures = 0;
    waiting.delete(requestKey(request));
    answers.set(requestKey(request), card);
    onProgress?.({ stage, done: answers.size, total });
  }

  if (total > 0) onProgress?.({ stage, done: 0, total });
  while (waiting.size > 0) {
    try {
      await source([...waiting.values()], { onAnswer, isRetry: true });
    } catch (cause) {
      const reason = explain(cause as Error);
      if (++failures > retriesFor(cause)) throw new Error(reason, { cause });
      onRetry?.(reason);
    }
  }
  return (request) => answers.get(requestKey(request)) ?? undefined;
}

/** A token with no picture is left out, because each visitor would look it up again. */
function withTokens(card: Card, tokenFor: AnswerTo): Card {
  const tokens = (card.tokens ?? []).flatMap((stub) => {
    const token = tokenFor(stub);
    // A token is stored with every card that makes it, so it keeps only what is shown.
    return token?.image
      ? defined({
          ...token,
          tokens: undefined,
          legalities: undefined,
          isGameChanger: undefined,
          prices: undefined,
        })
      : [];
  });
  return defined({ ...card, tokens: tokens.length > 0 ? tokens : undefined });
}

/** Fetches the cards, then the tokens that they make. */
export async function fetchCards(
  source: CardSource,
  requests: CardRequest[],
  listeners: SyncListeners,
): Promise<AnswerTo> {
  const cardFor = await lookUpAll(source, requests, 'Cards', listeners);
  const tokens = requests.flatMap((request) => cardFor(request)?.tokens ?? []);
  const tokenFor = await lookUpAll(source, tokens, 'Tokens', listeners);
  return (request) => {
    const card = cardFor(request);
    return card && withTokens(card, tokenFor);
  };
}
