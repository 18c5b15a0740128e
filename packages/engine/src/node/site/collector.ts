import type { SearchRecord } from '@site/primitives/core';
import type { Asset, ContentFolder, NewPage, SiteBuilder } from '@site/primitives/node';
import { hrefOf } from '../../addresses';
import { createDiskCache } from '../cache/diskCache';
import { createMakerVersions } from '../cache/makerVersions';
import type { Memo } from '../cache/memo';
import { once } from '../once';
import { createPictures } from '../pictures/createPictures';
import type { BuildSettings } from '../settings';
import type { FileProblem } from './problems';

export interface Collector extends SiteBuilder {
  pages: Map<string, NewPage>;
  assets: Map<string, Asset>;
  problems: FileProblem[];
  /** The paths of the files that sections have left out. */
  leftOut: Set<string>;
  laterWork: Parameters<SiteBuilder['afterwards']>[0][];
  searchRecords: () => Promise<SearchRecord[]>;
}

const ENGINE_PATHS = [
  '/',
  '/404',
  '/offline',
  '/offline-file',
  '/storybook',
  '/_search',
  '/_books',
  '/sw.js',
];
/** File systems allow 255, and files are named after a page with endings of their own. */
const LONGEST_NAME_BYTES = 220;

/** A static host takes `/a/index` and `/a.html` for `/a`. */
function servable(path: string): string {
  return path
    .replace(/[^/]+/g, (name) =>
      Buffer.from(name)
        .toString('utf8', 0, LONGEST_NAME_BYTES)
        .replace(/\uFFFD$/, ''),
    )
    .replace(/\/index$/i, '$&-page')
    .replace(/\.(html)$/i, '-$1');
}

/** The `SiteBuilder` that every section adds to. */
export function createCollector(
  content: ContentFolder,
  settings: BuildSettings,
  memo: Memo,
  origin = '',
): Collector {
  const { base, cacheFolder, showsPrivate = false, defersSlowWork = false } = settings;
  const pages = new Map<string, NewPage>();
  const assets = new Map<string, Asset>();
  const problems: FileProblem[] = [];
  const leftOut = new Set<string>();
  const laterWork: Collector['laterWork'] = [];
  const searchSources: Parameters<SiteBuilder['addSearchRecords']>[0][] = [];
  const taken = new Set(ENGINE_PATHS);
  const spellings = new Map([['/', '/']]);
  const cache = createDiskCache(cacheFolder);
  const versionOf = createMakerVersions();

  const report: SiteBuilder['report'] = (file, found) => {
    for (const problem of found) problems.push({ ...problem, file: file.path });
  };

  const leaveOut: SiteBuilder['leaveOut'] = (file, reason) => {
    leftOut.add(file.path);
    report(file, [
      { ...(typeof reason === 'string' ? { line: 1, message: reason } : reason), severity: 'warning' },
    ]);
  };

  const addAsset: SiteBuilder['addAsset'] = (asset) => {
    assets.set(asset.path, asset);
    spellings.set(asset.path.toLowerCase(), asset.path);
    taken.add(asset.path.toLowerCase());
    return hrefOf(base, asset.path);
  };

  return {
    content,
    showsPrivate,
    defersSlowWork,
    pages,
    assets,
    problems,
    leftOut,
    report,
    leaveOut,
    addAsset,
    laterWork,
    afterwards: (work) => void laterWork.push(work),
    offers: {},
    cached: (maker, inputs, make) => cache([versionOf(maker), ...inputs], make),
    remembered: (maker, inputs, make) => memo.remembered([versionOf(maker), ...inputs], make),
    pictures: createPictures({ content, addAsset, leaveOut }, cache),
    href: (path) => hrefOf(base, path),
    absoluteHref: (path) => origin + hrefOf(base, path),
    serves: (path) => spellings.get(path.normalize().toLowerCase()),
    claim(wanted, file) {
      const first = servable(wanted);
      let path = first;
      for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${first}-${number}`;
      taken.add(path.toLowerCase());
      const message = `Another page is at "${first}", so this one is at "${path}". Rename one to settle its address.`;
      if (path !== first) report(file, [{ line: 1, message, severity: 'warning' }]);
      return path;
    },
    addPage(page) {
      const key = page.path.toLowerCase();
      if (pages.has(spellings.get(key) ?? ''))
        report(page.source ?? { path: '' }, [
          { line: 1, message: `Two pages would be at ${page.path}. Rename one.` },
        ]);
      taken.add(key);
      spellings.set(key, page.path);
      pages.set(page.path, page);
    },
    addSearchRecords: (records) => void searchSources.push(records),
    searchRecords: once(async () =>
      (await Promise.all(searchSources.map(async (records) => records()))).flat(),
    ),
  };
}
