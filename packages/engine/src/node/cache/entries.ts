import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fingerprint, FINGERPRINT_LENGTH } from './fingerprint';

// Neither waits for the thread pool, which is busy with pictures.

/** An entry starts with the fingerprint of the rest, so that one that was emptied or cut counts as missing. */
export function readEntry(path: string): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const entry = readFileSync(path);
  const kept = entry.subarray(FINGERPRINT_LENGTH);
  return entry.toString('latin1', 0, FINGERPRINT_LENGTH) === fingerprint([kept]) ? kept : undefined;
}

export function writeEntry(path: string, bytes: Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, Buffer.concat([Buffer.from(fingerprint([bytes])), bytes]), { fsync: false });
}
