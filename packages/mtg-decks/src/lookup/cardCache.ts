import { createStore } from '@site/primitives';
import type { Card } from '../core/cards/card';
import { asList } from '../core/cards/loose';
import { readCard } from '../core/cards/readCard';

const LIFETIME_MS = 7 * 24 * 60 * 60 * 1000;
/** About 2 MB, of the 5 MB that a site may store. */
const MAX_ANSWERS = 1500;

/** `null` is a remembered miss. */
type Saved = [key: string, savedAt: number, card: Card | null];

export interface CardCache {
  /** The answers that are still fresh. */
  read: () => Map<string, Card | null>;
  add: (answers: Map<string, Card | null>) => void;
}

function readSaved(data: unknown): Saved[] {
  return asList(data).flatMap((item): Saved[] => {
    const [key, savedAt, value] = asList(item);
    const card = value === null ? null : readCard(value);
    return typeof key === 'string' && typeof savedAt === 'number' && card !== undefined
      ? [[key, savedAt, card]]
      : [];
  });
}

/** Answers kept in the browser for a week. When it is full, the oldest go first. */
export function createCardCache(): CardCache {
  const store = createStore({
    key: 'mtg-decks:cards',
    version: 1,
    initial: [],
    read: readSaved,
    isShared: true,
  });
  const fresh = (): Saved[] =>
    store.get().filter(([, savedAt]) => Math.abs(Date.now() - savedAt) < LIFETIME_MS);

  return {
    read: () => new Map(fresh().map(([key, , card]) => [key, card])),
    add(answers) {
      const added = [...answers].map(([key, card]): Saved => [key, Date.now(), card]);
      let kept = [...fresh().filter(([key]) => !answers.has(key)), ...added].slice(-MAX_ANSWERS);
      while (!store.set(kept) && kept.length > added.length) kept = kept.slice(Math.ceil(kept.length / 2));
    },
  };
}
