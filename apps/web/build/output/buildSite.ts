import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { offlineFiles } from '../offline/offlineFiles';
import type { Site } from '../site/collectSite';
import type { Asset } from '../site/types';
import { bundleApp, type Bundle } from './bundle';
import { searchIndexFile, sitemapFiles } from './indexes';
import { pageFiles } from './pages';
import { replaceFolder, writeFiles } from './writeFiles';

// Stops GitHub Pages running Jekyll, and marks a folder as one that a build may replace.
const MARKER = '.nojekyll';

function codeFiles({ files, readerFiles }: Bundle): Asset[] {
  return [...files].map(([path, bytes]) => {
    // Any browser with a service worker takes a font's WOFF2 version.
    const isUnused = path.endsWith('.woff');
    return {
      path: `/${path}`,
      bytes: () => bytes,
      offline: isUnused ? undefined : readerFiles.has(path) ? 'reader' : 'site',
    };
  });
}

export async function buildSite(site: Site, outFolder: string): Promise<Bundle> {
  const holdsOtherFiles =
    existsSync(outFolder) && readdirSync(outFolder).some((name) => name !== 'storybook');
  if (holdsOtherFiles && !existsSync(join(outFolder, MARKER))) {
    throw new Error(
      `${outFolder} holds files that no build made, so it was left alone. Empty it, or set SITE_OUT.`,
    );
  }

  const bundle = await bundleApp(site.base);
  const files = [
    ...site.assets.values(),
    ...codeFiles(bundle),
    ...pageFiles(site, bundle),
    searchIndexFile(site, bundle.codeVersion),
    ...sitemapFiles(site),
    { path: `/${MARKER}`, bytes: () => '' },
  ];
  await replaceFolder(outFolder, async (draft) => {
    await writeFiles(draft, files);
    await writeFiles(draft, await offlineFiles(draft, files, site, bundle));
  });
  return bundle;
}
