import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE_FOLDER } from '../settings';
import type { Bytes } from './types';

const NOT_SHIPPED = /\.(test|stories)\.tsx?$/;

export function fingerprint(inputs: readonly Bytes[]): string {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  return hash.digest('hex').slice(0, 20);
}

function readTree(path: string): Bytes[] {
  const full = join(WORKSPACE_FOLDER, path);
  if (!existsSync(full) || NOT_SHIPPED.test(path)) return [];
  if (!statSync(full).isDirectory()) return [path, readFileSync(full)];
  return readdirSync(full)
    .sort()
    .flatMap((name) => readTree(`${path}/${name}`));
}

/** Changes whenever any of these files or folders of the workspace does. */
export function sourceFingerprint(paths: string[]): string {
  return fingerprint(paths.flatMap(readTree));
}
