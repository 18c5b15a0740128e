import { join, sep } from 'node:path';
import type { ProgressDisplay } from '../commands/progressDisplay';
import type { BuildSettings } from '../settings';
import { openMemo } from '../cache/memo';
import { planOffline } from '../offline/offlineFiles';
import type { Site } from '../site/collectSite';
import type { Asset } from '@site/primitives/node';
import type { Bundle } from './bundle';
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
  bundling: Promise<Bundle>,
  { outFolder, contentFolder, cacheFolder }: BuildSettings,
  show: ProgressDisplay['show'],
): Promise<void> {
  if (join(outFolder, sep).startsWith(join(contentFolder, sep)))
    throw new Error(`SITE_OUT is ${outFolder}, which is in the content folder. Choose another.`);

  const bundle = await bundling;
  const memo = openMemo(cacheFolder, [outFolder]);
  const offline = planOffline(site.base, bundle, memo);
  await replaceBuild(outFolder, async (draft) => {
    const assets = [...site.assets.values()];
    const appFiles = [
      ...codeFiles(bundle),
      ...pageFiles(site, bundle, draft, memo),
      searchIndexFile(site, bundle.codeVersion),
      ...sitemapFiles(site),
      // Stops GitHub Pages running Jekyll.
      { path: '/.nojekyll', bytes: () => '' },
    ];
    const files = [...assets, ...appFiles];
    let done = 0;
    // Apart, so that this thread draws pages while others draw pictures.
    await writeFiles(draft, [assets, appFiles], (file, bytes) => {
      offline.note(file, bytes);
      show({ stage: 'Files', done: ++done, total: files.length });
    });
    await writeFiles(draft, [offline.finish(files)]);
  });
  memo.save();
}
