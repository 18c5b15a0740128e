import { gzipSync } from 'node:zlib';
import type { Bundle } from '../output/bundle';
import { buildSite } from '../output/buildSite';
import { readBuildSettings } from '../settings';
import type { Site } from '../site/collectSite';
import { runCommand, withCheckedSite } from './command';

// Before React is loaded, so that pages are prerendered by its faster build.
process.env.NODE_ENV = 'production';

function printScriptWeights({ pages }: Site, { scriptsFor, files }: Bundle): void {
  for (const screen of new Set([...pages.values()].map((page) => page.screen))) {
    const bytes = scriptsFor(screen).reduce((sum, file) => sum + gzipSync(files.get(file) ?? '').length, 0);
    console.log(`${screen.padEnd(24)}${(bytes / 1000).toFixed(1).padStart(6)} kB of script, gzipped`);
  }
}

await runCommand(async () => {
  const settings = readBuildSettings();
  console.log('Building the site. The first build draws every picture, so it is the slowest.');
  const pages = await withCheckedSite(settings, async (site) => {
    printScriptWeights(site, await buildSite(site, settings.outFolder));
    return site.pages.size;
  });
  console.log(
    `Built ${pages} ${pages === 1 ? 'page' : 'pages'} for ${settings.base} in ${settings.outFolder}`,
  );
});
