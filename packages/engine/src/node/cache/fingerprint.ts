import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Bytes } from '@site/primitives/node';

const NOT_SHIPPED = /\.(test|stories)\.tsx?$|^testing$/;

export const FINGERPRINT_LENGTH = 20;

export function fingerprint(inputs: readonly Bytes[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  return hash.digest('hex').slice(0, FINGERPRINT_LENGTH);
}

/** Changes whenever the code in any of these files or folders does, wherever the project is. */
export function sourceFingerprint(paths: string[], passedOver: string[] = []): string {
  function read(path: string): Bytes[] {
    const name = basename(path);
    if (!existsSync(path) || NOT_SHIPPED.test(name) || passedOver.includes(name)) return [];
    if (!statSync(path).isDirectory()) return [name, readFileSync(path)];
    return readdirSync(path)
      .sort()
      .flatMap((child) => read(join(path, child)));
  }
  return fingerprint(paths.flatMap(read));
}
