import { expect, it } from 'vitest';
import { readBuildSettings } from './settings';

it.each([
  [undefined, '/'],
  ['/', '/'],
  ['hobby', '/hobby/'],
  ['/my.site/v2', '/my.site/v2/'],
])('reads SITE_BASE=%s as %s', (SITE_BASE, base) => {
  expect(readBuildSettings({ SITE_BASE }).base).toBe(base);
});

it.each(['https://example.org/hobby/', '../up', './'])('refuses SITE_BASE=%s', (SITE_BASE) => {
  expect(() => readBuildSettings({ SITE_BASE })).toThrow(/must be a sub-path/);
});
