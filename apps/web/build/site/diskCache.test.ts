import { expect, it, vi } from 'vitest';
import { tempFolder } from '../testing/tempFolder';
import { createDiskCache } from './diskCache';

it('does the same work once, across builds, and again when an input changes', async () => {
  const folder = tempFolder();
  const make = vi.fn(() => 'drawn');
  const cached = createDiskCache(folder);
  await Promise.all([cached('lore', ['ab', 'c'], make), cached('lore', ['ab', 'c'], make)]);
  expect(String(await createDiskCache(folder)('lore', ['ab', 'c'], make))).toBe('drawn');
  expect(make).toHaveBeenCalledTimes(1);

  await cached('lore', ['a', 'bc'], make);
  expect(make).toHaveBeenCalledTimes(2);
});

it('keeps nothing of work that failed', async () => {
  const cached = createDiskCache(tempFolder());
  await expect(cached('lore', ['map'], () => Promise.reject(new Error('No ink')))).rejects.toThrow('No ink');
  expect(String(await cached('lore', ['map'], () => 'drawn'))).toBe('drawn');
});
