import type { SearchRecord } from '@site/primitives/core';
import { hrefOf } from '../../src/addresses';
import type { FileProblem } from './problems';
import type { Asset, BuiltPage, SiteBuilder } from './types';

export interface Collector extends SiteBuilder {
  pages: Map<string, BuiltPage>;
  assets: Map<string, Asset>;
  problems: FileProblem[];
  searchRecords: () => Promise<SearchRecord[]>;
}

type Surroundings = Pick<SiteBuilder, 'content' | 'cached'> & { base: string; origin: string | undefined };

/** The `SiteBuilder` that every section adds to. */
export function createCollector({ base, origin = '', content, cached }: Surroundings): Collector {
  const pages = new Map<string, BuiltPage>();
  const assets = new Map<string, Asset>();
  const problems: FileProblem[] = [];
  const searchSources: Parameters<SiteBuilder['addSearchRecords']>[0][] = [];
  const takenPaths = new Set<string>();

  return {
    content,
    cached,
    pages,
    assets,
    problems,
    href: (path) => hrefOf(base, path),
    absoluteHref: (path) => origin + hrefOf(base, path),
    addPage(page) {
      if (takenPaths.has(page.path.toLowerCase())) {
        problems.push({
          file: '',
          line: 1,
          message: `Two files would both be served at ${page.path}. Rename one.`,
        });
      }
      takenPaths.add(page.path.toLowerCase());
      pages.set(page.path, page);
    },
    addAsset(asset) {
      assets.set(asset.path, asset);
      return hrefOf(base, asset.path);
    },
    addSearchRecords: (records) => void searchSources.push(records),
    searchRecords: async () => (await Promise.all(searchSources.map(async (records) => records()))).flat(),
    report: (file, found) => void problems.push(...found.map((problem) => ({ ...problem, file: file.path }))),
  };
}
