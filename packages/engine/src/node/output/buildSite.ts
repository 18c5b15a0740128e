import { join, sep } from 'node:path';
import type { ProgressDisplay } from '../commands/progressDisplay';
import type { BuildSettings } from '../settings';
import { offlineFiles } from '../offline/offlineFiles';
import type { Site } from '../site/collectSite';
import type { Asset } from '@site/primitives/node';
import { bundleApp, type Bundle } from './bundle';
import { searchIndexFile, sitemapFiles } from './indexes';
import { pageFiles } from './pages';
import { replaceBuild } from './outputFolder';
import { writeFiles } from './writeFiles';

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

export async function buildSite(
  site: Site,
  settings: BuildSettings,
  show: ProgressDisplay['show'],
): Promise<void> {
  const { outFolder, contentFolder } = settings;
  if (join(outFolder, sep).startsWith(join(contentFolder, sep)))
    throw new Error(`SITE_OUT is ${outFolder}, which is in the content folder. Choose another.`);

  const bundle = await bundleApp(settings);
  const files = [
    ...site.assets.values(),
    ...codeFiles(bundle),
    ...pageFiles(site, bundle),
    searchIndexFile(site, bundle.codeVersion),
    ...sitemapFiles(site),
    // Stops GitHub Pages running Jekyll.
    { path: '/.nojekyll', bytes: () => '' },
  ];
  let done = 0;
  await replaceBuild(outFolder, async (draft) => {
    await writeFiles(draft, files, () => show({ stage: 'Files', done: ++done, total: files.length }));
    const forOffline = await offlineFiles(draft, files, site, bundle);
    await writeFiles(draft, forOffline);
    return [...files, ...forOffline].map(({ path }) => path);
  });
}
