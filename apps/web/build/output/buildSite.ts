import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Site } from '../site/collectSite';
import type { Asset } from '../site/types';
import { bundleApp, type Bundle } from './bundle';
import { pageFiles } from './pages';
import { replaceFolder, writeFiles } from './writeFiles';

// Stops GitHub Pages running Jekyll, and marks a folder as one that a build may replace.
const MARKER = '.nojekyll';

export async function buildSite(site: Site, outFolder: string): Promise<Bundle> {
  const holdsOtherFiles =
    existsSync(outFolder) && readdirSync(outFolder).some((name) => name !== 'storybook');
  if (holdsOtherFiles && !existsSync(join(outFolder, MARKER))) {
    throw new Error(
      `${outFolder} holds files that no build made, so it was left alone. Empty it, or set SITE_OUT.`,
    );
  }

  const bundle = await bundleApp(site.base);
  const code = [...bundle.files].map(([path, bytes]): Asset => ({ path: `/${path}`, bytes: () => bytes }));
  const files = [
    ...site.assets.values(),
    ...code,
    ...pageFiles(site, bundle),
    { path: `/${MARKER}`, bytes: () => '' },
  ];
  await replaceFolder(outFolder, (draft) => writeFiles(draft, files));
  return bundle;
}
