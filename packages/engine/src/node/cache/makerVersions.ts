import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { once } from '../once';
import { WORKSPACE_FOLDER } from '../settings';
import { fingerprint, sourceFingerprint } from './fingerprint';

const BENEATH_ALL = [
  'pnpm-lock.yaml',
  ...['core', 'markdown', 'node'].map((part) => `packages/primitives/src/${part}`),
];

function packageOf(folder: string): string {
  const isTop = existsSync(join(folder, 'package.json')) || folder === dirname(folder);
  return isTop ? folder : packageOf(dirname(folder));
}

/** Gives a version that changes with the build-time code of the package that a folder is in, or its libraries. */
export function createMakerVersions(): (maker: string) => string {
  const libraries = once(() => sourceFingerprint(BENEATH_ALL.map((path) => join(WORKSPACE_FOLDER, path))));
  const versions = new Map<string, string>();
  function read(maker: string): string {
    const parts = ['package.json', 'src/core', 'src/node'].map((part) => join(packageOf(maker), part));
    const version = fingerprint([libraries(), sourceFingerprint(parts)]);
    versions.set(maker, version);
    return version;
  }
  return (maker) => versions.get(maker) ?? read(maker);
}
