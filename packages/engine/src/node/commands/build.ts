import { buildSite } from '../output/buildSite';
import type { Invocation } from './command';
import { createProgressDisplay } from './progressDisplay';
import { withCheckedSite } from './withCheckedSite';

export default async function build(invocation: Invocation): Promise<void> {
  const { settings } = invocation;
  // Before React is loaded, so that pages are prerendered by its faster build.
  process.env.NODE_ENV = 'production';
  console.log('Building the site. The first build draws every picture, so it is the slowest.');
  await withCheckedSite(invocation, async (site) => {
    await buildSite(site, settings, createProgressDisplay(process.stdout).show);
    console.log(`Built the site for ${settings.base} in ${settings.outFolder}`);
  });
}
