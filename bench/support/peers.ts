import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Scratch space for everything that a benchmark installs, generates or builds. */
export const BENCH_FOLDER = join(import.meta.dirname, '../.cache');

/** Installs packages that only a benchmark needs, outside the workspace, and returns their folder. */
export function installPeers(name: string, dependencies: Record<string, string>): string {
  const folder = join(BENCH_FOLDER, 'peers', name);
  const manifest = JSON.stringify({ private: true, type: 'module', dependencies });
  const receipt = join(folder, 'installed.json');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8') === manifest) return folder;

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  execSync('npm install --ignore-scripts --no-audit --no-fund --loglevel error', {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  writeFileSync(receipt, manifest);
  return folder;
}
