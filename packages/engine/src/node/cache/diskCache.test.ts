import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { tempFolder } from '../../testing/tempFolder';
import { createDiskCache } from './diskCache';
import { createMakerVersions } from './makerVersions';

it('does the same work once, across builds, and again when an input changes', async () => {
  const folder = tempFolder();
  const make = vi.fn(() => 'drawn');
  const cached = createDiskCache(folder);
  await Promise.all([cached(['ab', 'c'], make), cached(['ab', 'c'], make)]);
  expect(String(await createDiskCache(folder)(['ab', 'c'], make))).toBe('drawn');
  expect(make).toHaveBeenCalledTimes(1);

  await cached(['a', 'bc'], make);
  expect(make).toHaveBeenCalledTimes(2);
});

it('keeps nothing of work that failed', async () => {
  const cached = createDiskCache(tempFolder());
  await expect(cached(['map'], () => Promise.reject(new Error('No ink')))).rejects.toThrow('No ink');
  expect(String(await cached(['map'], () => 'drawn'))).toBe('drawn');
});

it.each([0, 10, 20, 24, 400])('makes an entry again if it has become %i bytes long', async (length) => {
  const folder = tempFolder();
  const cached = createDiskCache(folder);
  await cached(['map'], () => 'a drawn map');
  truncateSync(join(folder, readdirSync(folder)[0]), length);
  expect(String(await cached(['map'], () => 'a drawn map'))).toBe('a drawn map');
  expect(String(await cached(['map'], () => 'not needed'))).toBe('a drawn map');
});

it("redoes a section's work when its build-time code changes, and not for its components", () => {
  const maker = tempFolder({ 'package.json': '{}', 'src/node/draw.ts': '1', 'src/components/Map.tsx': '1' });
  const version = () => createMakerVersions()(join(maker, 'src/node'));
  const first = version();
  writeFileSync(join(maker, 'src/components/Map.tsx'), '2');
  expect(version()).toBe(first);
  writeFileSync(join(maker, 'src/node/draw.ts'), '2');
  expect(version()).not.toBe(first);
});
