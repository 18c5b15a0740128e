import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP_FOLDER } from './folders';
import { BENCH_FOLDER } from './peers';

export const STARTER = join(APP_FOLDER, 'content');

/** A new copy of the starter content, to change. */
export function copyStarter(name: string): string {
  const folder = join(BENCH_FOLDER, `${name}-content`);
  rmSync(folder, { recursive: true, force: true });
  cpSync(STARTER, folder, { recursive: true });
  return folder;
}
