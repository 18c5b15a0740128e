import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export const APP_FOLDER = resolve(import.meta.dirname, '../..');
export const FIXTURE = join(APP_FOLDER, 'e2e/fixture');

const SITE_DATA = /<script type="application\/json" id="site:data">(.*?)<\/script>/s;

/** The folder of the site under test. */
export const siteFolder = () => resolve(APP_FOLDER, process.env.SITE_OUT || 'dist');

export const isBuilt = () => existsSync(join(siteFolder(), 'index.html'));

/** Runs the build as an owner does, with these settings on top of the test run's. */
export function buildSite(settings: NodeJS.ProcessEnv = {}, stdio: 'inherit' | 'pipe' = 'pipe') {
  execSync('npm run --silent build', { cwd: APP_FOLDER, env: { ...process.env, ...settings }, stdio });
}

/** What every page of a built site says of it. The sub-path is read too, since it was fixed by the build. */
export function siteFacts(folder = siteFolder()): { base: string; title: string; codeVersion: string } {
  const home = readFileSync(join(folder, 'index.html'), 'utf8');
  const [, base] = /<script type="module" src="([^"]*)assets\//.exec(home)!;
  return { ...JSON.parse(SITE_DATA.exec(home)![1]!).site, base };
}

export interface BuiltPage {
  /** From the site's root, encoded. */
  route: string;
  screen: string;
  /** Set where the page is a dialog over another. */
  overlayOf?: string;
}

/** Every page of the site under test, from its files, since a site with no address has no sitemap. */
export function builtPages(): BuiltPage[] {
  return readdirSync(siteFolder(), { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'index.html')
    .sort()
    .flatMap((path) => {
      const [, json] = SITE_DATA.exec(readFileSync(join(siteFolder(), path), 'utf8')) ?? [];
      if (!json) return [];
      const { page } = JSON.parse(json);
      const route = page.path.split('/').map(encodeURIComponent).join('/');
      return { route, screen: page.screen, overlayOf: page.overlayOf };
    });
}

/** One page of each kind. */
export const sampleRoutes = () => [
  ...new Map(builtPages().map(({ route, screen, overlayOf }) => [screen + !overlayOf, route])).values(),
];
