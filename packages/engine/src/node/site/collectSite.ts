import type { SearchRecord } from '@site/primitives/core';
import type { Asset, NewPage } from '@site/primitives/node';
import type { SiteConfig } from '../..';
import { openMemo } from '../cache/memo';
import { accountForFiles, type FileCounts } from '../content/accountForFiles';
import { openOwnersContent } from '../content/openOwnersContent';
import { once } from '../once';
import type { BuildSettings } from '../settings';
import { addShell, type ShellParts } from '../shell/shell';
import { createCollector, type Collector } from './collector';
import { withPageRecords } from './pageRecords';
import { isError, type FileProblem } from './problems';

/** Everything that is to be served, with none of the slow work done yet. */
export interface Site extends ShellParts {
  base: string;
  origin?: string;
  pages: Map<string, NewPage>;
  assets: Map<string, Asset>;
  searchRecords: () => Promise<SearchRecord[]>;
}

export interface Collected {
  /** There is a site only if no problem is an error. */
  site?: Site;
  problems: FileProblem[];
  counts: FileCounts;
  /** What the sections added, even if there is no site. */
  collector: Collector;
}

async function runSections({ sections }: SiteConfig, site: Collector): Promise<void> {
  for (const section of sections) Object.assign(site.offers, section.offer?.(site));
  for (const section of sections) await section.collect?.(site);
  for (const work of site.laterWork) await work();
  for (const page of site.pages.values()) {
    if (typeof page.props === 'function') page.props = (await page.props()) as object;
  }
}

/** Reads and checks all the content. */
export async function collectSite(config: SiteConfig, build: BuildSettings): Promise<Collected> {
  const { content, settings, problems: settingsProblems } = openOwnersContent(build);
  const address = build.address ?? settings?.value.address;
  const origin = address ? new URL(address).origin : undefined;

  const memo = openMemo(build.cacheFolder, [build.contentFolder, build.base, String(build.showsPrivate)]);
  const collector = createCollector(content, build, memo, origin);
  const { pages, assets, problems } = collector;
  problems.push(...settingsProblems);

  await runSections(config, collector);
  // Last, because it links to what the sections have added.
  const shell = settings && (await addShell(collector, settings.value, settings.lineOf));
  memo.save();

  const folders = Object.assign({}, ...config.sections.map((section) => section.folders)) as Record<
    string,
    string
  >;
  const account = accountForFiles(content.entries, collector.leftOut, folders);
  for (const problem of account.problems) problems.push(problem);

  const searchRecords = once(() => withPageRecords(collector, shell?.links ?? []));
  const isSound = shell && !problems.some(isError);
  const site = isSound ? { ...shell, base: build.base, origin, pages, assets, searchRecords } : undefined;
  return { site, problems, counts: account.counts, collector };
}
