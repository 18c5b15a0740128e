import { join } from 'node:path';
import type { Bytes } from '@site/primitives/node';
import { readEntry, writeEntry } from './entries';
import { fingerprint } from './fingerprint';

type Make = () => Bytes | Promise<Bytes>;

/** Keeps what `make` makes for as long as `inputs` are the same. */
export type DiskCache = (inputs: readonly Bytes[], make: Make) => Promise<Buffer>;

async function readOrMake(path: string, make: Make): Promise<Buffer> {
  const kept = readEntry(path);
  if (kept) return kept;
  const made = Buffer.from(await make());
  writeEntry(path, made);
  return made;
}

export function createDiskCache(folder: string): DiskCache {
  const running = new Map<string, Promise<Buffer>>();
  return (inputs, make) => {
    const key = fingerprint(inputs);
    const result = running.get(key) ?? readOrMake(join(folder, key), make).finally(() => running.delete(key));
    running.set(key, result);
    return result;
  };
}
