import { createStore, useStore } from '@site/primitives';
import { isUsableFactor } from '../core/browse/scaleQuery';
import { isRecord, isTextList } from './shapes';

/** How far the cook has got with a recipe. */
export interface Progress {
  ticked: string[];
  /** The scale at the latest tick. Version 1 did not keep it. */
  tickedAt?: number;
  step: number;
}

type Saved = Progress & { href: string; savedAt: number };

/** Long enough for an overnight soak, and short enough that next week's cook starts afresh. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;
const NOT_STARTED: Progress = { ticked: [], step: 0 };

function isRecent(value: unknown): value is Saved {
  return (
    isRecord(value) &&
    isTextList(value.ticked) &&
    Number.isInteger(value.step) &&
    isUsableFactor(value.tickedAt ?? 1) &&
    Date.now() - Number(value.savedAt) < KEPT_FOR_MS
  );
}

export const progressStore = /* @__PURE__ */ createStore<Saved[]>({
  key: 'recipes.progress',
  version: 2,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isRecent) : undefined),
});

export function useProgress(href: string): [Progress, (change: Partial<Progress>) => void] {
  const all = useStore(progressStore);
  const progress = all.find((saved) => saved.href === href) ?? NOT_STARTED;
  const others = all.filter((saved) => saved !== progress);
  return [
    progress,
    (change) => progressStore.set([...others, { ...progress, ...change, href, savedAt: Date.now() }]),
  ];
}
