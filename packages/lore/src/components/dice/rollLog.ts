import { createStore } from '@site/primitives';
import type { Told } from '../../core/dice/types';

const LENGTH = 20;

function isTold(value: unknown): value is Told {
  const { title, score, working, notes } = (value ?? {}) as Partial<Told>;
  return Array.isArray(notes) && [title, score, working, ...notes].every((each) => typeof each === 'string');
}

/** The latest rolls, newest first. */
export const rollLog = createStore<Told[]>({
  key: 'lore:rolls',
  version: 1,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isTold) : undefined),
});

/** `outdated` is how the same roll was told before. */
export function logRoll(told: Told, outdated?: Told): void {
  rollLog.set([told, ...rollLog.get().filter((each) => each !== outdated)].slice(0, LENGTH));
}
