import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Bytes, SiteBuilder } from '@site/primitives/node';
import writeFileAtomic from 'write-file-atomic';
import { fingerprint, FINGERPRINT_LENGTH, sourceFingerprint } from './fingerprint';

type Make = () => Bytes | Promise<Bytes>;

/** Keeps what `make` makes for as long as `inputs` are the same. */
export type DiskCache = (inputs: readonly Bytes[], make: Make) => Promise<Buffer>;

/** An entry starts with the fingerprint of the rest, so that one that was emptied or cut is made again. */
async function readOrMake(path: string, make: Make): Promise<Buffer> {
  const entry = await readFile(path).catch(() => Buffer.alloc(0));
  const kept = entry.subarray(FINGERPRINT_LENGTH);
  if (entry.toString('latin1', 0, FINGERPRINT_LENGTH) === fingerprint([kept])) return kept;

  const made = Buffer.from(await make());
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.concat([Buffer.from(fingerprint([made])), made]), { fsync: false });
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

function packageOf(folder: string): string {
  const isTop = existsSync(join(folder, 'package.json')) || folder === dirname(folder);
  return isTop ? folder : packageOf(dirname(folder));
}

/** The cache as sections have it, in which work is also redone when the code that does it changes. */
export function byMaker(cache: DiskCache): SiteBuilder['cached'] {
  const versions = new Map<string, string>();
  return (maker, inputs, make) => {
    const parts = ['package.json', 'src/core', 'src/node'].map((part) => join(packageOf(maker), part));
    const version = versions.get(maker) ?? sourceFingerprint(parts);
    versions.set(maker, version);
    return cache([version, ...inputs], make);
  };
}
