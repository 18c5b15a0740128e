import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fingerprint, sourceFingerprint } from './fingerprint';
import type { SiteBuilder } from './types';

export function createDiskCache(folder: string): SiteBuilder['cached'] {
  const makers = new Map<string, string>();
  const running = new Map<string, Promise<Buffer>>();

  function versionOf(maker: string): string {
    const known = makers.get(maker);
    if (known) return known;
    const version = sourceFingerprint(
      ['package.json', 'src/core', 'src/node'].map((part) => `packages/${maker}/${part}`),
    );
    makers.set(maker, version);
    return version;
  }

  async function readOrMake(path: string, make: Parameters<SiteBuilder['cached']>[2]): Promise<Buffer> {
    const kept = await readFile(path).catch(() => undefined);
    if (kept) return kept;
    const made = Buffer.from(await make());
    // Renaming is atomic, so an interrupted build leaves no half-written entry.
    const draft = `${path}.${randomUUID()}`;
    await mkdir(folder, { recursive: true });
    await writeFile(draft, made);
    await rename(draft, path);
    return made;
  }

  return (maker, inputs, make) => {
    const key = fingerprint([versionOf(maker), ...inputs]);
    const result = running.get(key) ?? readOrMake(join(folder, key), make).finally(() => running.delete(key));
    running.set(key, result);
    return result;
  };
}
