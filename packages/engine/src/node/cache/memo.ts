import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Bytes } from '@site/primitives/node';
import { readEntry, writeEntry } from './entries';
import { fingerprint } from './fingerprint';

/** Many small results in one file, where a file for each would cost more than making them again. */
export interface Memo {
  recall: (inputs: readonly Bytes[]) => unknown;
  keep: (inputs: readonly Bytes[], value: unknown) => void;
  /** Every caller gets a value of its own, and may change it. */
  remembered: <T>(inputs: readonly Bytes[], make: () => T) => T;
  /** Writes what was used since it was opened, so that it does not grow. */
  save: () => void;
}

/** `name` tells it from the others in the folder. */
export function openMemo(folder: string, name: readonly Bytes[]): Memo {
  // Another version of Node may not read the format.
  const path = join(folder, `memo-${fingerprint([process.versions.v8, ...name])}`);
  const entry = readEntry(path);
  const earlier = entry ? (deserialize(entry) as Map<string, Buffer>) : new Map<string, Buffer>();
  const used = new Map<string, Buffer>();
  let hasNews = false;

  function recall(inputs: readonly Bytes[]): unknown {
    const key = fingerprint(inputs);
    const kept = used.get(key) ?? earlier.get(key);
    if (!kept) return undefined;
    used.set(key, kept);
    return deserialize(kept);
  }

  function keep(inputs: readonly Bytes[], value: unknown): void {
    used.set(fingerprint(inputs), serialize(value));
    hasNews = true;
  }

  return {
    recall,
    keep,
    remembered<T>(inputs: readonly Bytes[], make: () => T): T {
      const kept = recall(inputs) as [T] | undefined;
      if (kept) return kept[0];
      const value = make();
      keep(inputs, [value]);
      return value;
    },
    save() {
      if (hasNews || used.size < earlier.size) writeEntry(path, serialize(used));
    },
  };
}
