import { gzipSync } from 'node:zlib';
import { buildSite } from '../output/buildSite';
import { readBuildSettings } from '../settings';
import { checkedSite, runCommand } from './command';

// Before React is loaded, so that pages are prerendered by its faster build.
process.env.NODE_ENV = 'production';

await runCommand(async () => {
  const settings = readBuildSettings();
  const site = await checkedSite(settings);
  const bundle = await buildSite(site, settings.outFolder);

  for (const screen of new Set([...site.pages.values()].map((page) => page.screen))) {
    const bytes = bundle
      .scriptsFor(screen)
      .reduce((sum, file) => sum + gzipSync(bundle.files.get(file) ?? '').length, 0);
    console.log(`${screen.padEnd(24)}${(bytes / 1000).toFixed(1).padStart(6)} kB of script, gzipped`);
  }
  console.log(`Built ${site.pages.size} pages for ${settings.base} in ${settings.outFolder}`);
});
