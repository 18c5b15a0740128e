import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect, tempFolder } from '@site/engine/testing';
import { afterAll, expect, it } from 'vitest';
import config from '../site.config';

// Shared, so that the books are typeset once.
const cacheFolder = mkdtempSync(join(tmpdir(), 'made-'));
afterAll(() => rmSync(cacheFolder, { recursive: true }));

function collectFixture(without?: string) {
  const contentFolder = tempFolder();
  cpSync(join(import.meta.dirname, '../e2e/fixture'), contentFolder, { recursive: true });
  if (without) rmSync(join(contentFolder, without), { recursive: true });
  return collect(config.sections, {}, { contentFolder, cacheFolder });
}

it('finds nothing to warn of in the whole fixture', async () => {
  expect((await collectFixture()).problems).toEqual([]);
});

it.each(['recipes', 'decks', 'decks/lists', 'precons', 'lore', 'books'])(
  'makes a site when %s is emptied',
  async (folder) => {
    const { site, problems } = await collectFixture(folder);
    expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([]);
    expect(site.facts.sidebar.entries.length).toBeGreaterThan(3);
  },
);
