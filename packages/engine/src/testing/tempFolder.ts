import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readBuildSettings, type BuildSettings } from '../node/settings';
import type { Bytes } from '@site/primitives/node';

export const BARE_SETTINGS = `title: Ladle
description: Soup and dice.
home:
  heading: Hello
sidebar:
  title: Things to Do
  entries:
`;

/** A folder that holds these files until the test ends. */
export function tempFolder(files: Record<string, Bytes> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** Settings for a site that has only these files, and a bare `site.yaml` unless one is among them. */
export function tempSite(files: Record<string, Bytes> = {}): BuildSettings {
  return readBuildSettings({
    SITE_CONTENT: tempFolder({ 'site.yaml': BARE_SETTINGS, ...files }),
    SITE_OUT: tempFolder(),
    SITE_CACHE: tempFolder(),
  });
}
