import type { Bytes, Section } from '@site/primitives/node';
import type { BuildSettings } from '../node/settings';
import { collectSite, type Collected } from '../node/site/collectSite';
import type { Collector } from '../node/site/collector';
import { tempSite } from './tempFolder';

export { startContent } from '../node/commands/startContent';
export { BARE_SETTINGS, tempFolder, tempSite } from './tempFolder';

export type TestSite = Collector &
  Pick<Collected, 'site' | 'counts'> & {
    /** All that would be published, pictures aside, as one text in which to look for a secret. */
    published: () => Promise<string>;
  };

/** Runs sections on these files and a bare `site.yaml`, for https://example.org/hobby/. */
export async function collect(
  sections: Section[],
  files: Record<string, Bytes> = {},
  settings: Partial<BuildSettings> = {},
): Promise<TestSite> {
  const build = { ...tempSite(files), base: '/hobby/', address: 'https://example.org', ...settings };
  const { site, counts, collector } = await collectSite({ sections }, build);

  async function published(): Promise<string> {
    const texts = [...collector.assets.values()].map(async ({ path, bytes }) =>
      /\.(json|txt|svg|webmanifest)$/.test(path) && !path.startsWith('/pdfjs/')
        ? `${path} ${Buffer.from(await bytes()).toString()}`
        : path,
    );
    const pages = [...collector.pages.values()].map(({ source, ...page }) => page);
    return JSON.stringify([site?.facts, pages, await collector.searchRecords(), await Promise.all(texts)]);
  }
  return { ...collector, site, counts, published };
}
