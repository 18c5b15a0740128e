import { buildSite } from '../output/buildSite';
import { bundleApp } from '../output/bundle';
import type { Invocation } from './command';
import { createProgressDisplay } from './progressDisplay';
import { withCheckedSite } from './withCheckedSite';

export default async function build(invocation: Invocation): Promise<void> {
  const { settings } = invocation;
  // Before React is loaded, so that pages are prerendered by its faster build.
  process.env.NODE_ENV = 'production';
  console.log(
    'Reading the content. A first build also compiles the code and draws every picture, so it is slow.',
  );
  const bundling = bundleApp(settings);
  // A failure is reported when the build needs the code, and not at all if the content stops it first.
  bundling.catch(() => undefined);
  await withCheckedSite(invocation, async (site) => {
    await buildSite(site, bundling, settings, createProgressDisplay(process.stdout).show);
    console.log(`Built the site for ${settings.base} in ${settings.outFolder}`);
  });
}
