import { existsSync } from 'node:fs';
import { parseSettings } from '@site/layout/node';
import type { SearchRecord } from '@site/primitives/core';
import type { SiteFacts } from '../../src/siteData';
import { addDecks } from '../sections/decks';
import { addLore } from '../sections/lore';
import { addPrecons } from '../sections/precons';
import { addReader } from '../sections/reader';
import { addRecipes } from '../sections/recipes';
import { addShell, SETTINGS_FILE, type ShellParts } from '../sections/shell';
import type { BuildSettings } from '../settings';
import { createCollector } from './collector';
import { openContentFolder } from './contentFolder';
import { createDiskCache } from './diskCache';
import { isError, type FileProblem } from './problems';
import type { Asset, BuiltPage } from './types';

/** Everything that is to be served, with none of the slow work done yet. */
export interface Site extends Omit<ShellParts, 'facts'> {
  base: string;
  origin?: string;
  facts: Omit<SiteFacts, 'codeVersion'>;
  pages: Map<string, BuiltPage>;
  assets: Map<string, Asset>;
  searchRecords: () => Promise<SearchRecord[]>;
}

/** Reads and checks all the content. There is a site only if no problem is an error. */
export async function collectSite(build: BuildSettings): Promise<{ site?: Site; problems: FileProblem[] }> {
  const { base, contentFolder } = build;
  if (!existsSync(contentFolder)) throw new Error(`There is no content folder at ${contentFolder}.`);
  const content = openContentFolder(contentFolder);

  const settingsFile = content.find(SETTINGS_FILE.path);
  const settings = settingsFile && parseSettings(settingsFile.read());
  const address = build.address ?? settings?.value?.address;
  const origin = address ? new URL(address).origin : undefined;

  const collector = createCollector({ base, origin, content, cached: createDiskCache(build.cacheFolder) });
  const { pages, assets, searchRecords, problems } = collector;
  collector.report(
    SETTINGS_FILE,
    settings?.problems ?? [
      { line: 1, message: 'This file is missing. It holds the title, Home and the sidebar.' },
    ],
  );
  for (const [first, second] of content.clashes) {
    collector.report(second, [
      { line: 1, message: `This name differs from ${first.path} only in letter case. Rename one.` },
    ]);
  }

  await addRecipes(collector);
  await addDecks(collector);
  await addPrecons(collector);
  await addReader(collector, await addLore(collector));
  // Last, because it links to what the others have added.
  const shell = settings?.value && (await addShell(collector, settings.value, settings.lineOf));

  return {
    site:
      shell && !problems.some(isError) ? { ...shell, base, origin, pages, assets, searchRecords } : undefined,
    problems,
  };
}
