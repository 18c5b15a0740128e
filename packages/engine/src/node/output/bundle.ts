import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, ManifestChunk } from 'vite';
import type * as Prerender from '../../browser/prerender';
import type { SiteApp } from '../../browser/siteApp';
import type { Page, SiteFacts } from '../../browser/siteData';
import { fingerprint, sourceFingerprint } from '../cache/fingerprint';
import { WORKSPACE_FOLDER, type BuildSettings } from '../settings';

const ENTRY = 'src/main.tsx';

/** The app's compiled code. */
export interface Bundle {
  codeVersion: string;
  /** By their paths from the site's root, with no leading slash. */
  files: Map<string, Buffer>;
  entry: ManifestChunk;
  bootScript: string;
  /** Every script that a screen needs before it can draw, the entry first. */
  scriptsFor: (screen?: string) => string[];
  /** The files that only the PDF reader uses. */
  readerFiles: Set<string>;
  serviceWorker: string;
  prerenderPage: (site: SiteFacts, page: Page) => Promise<Prerender.Prerendered>;
}

/** Changes with any code that reaches a browser, and with how it is compiled. */
async function codeVersionFor({ base, appFolder }: BuildSettings): Promise<string> {
  const packages = await readdir(join(WORKSPACE_FOLDER, 'packages'));
  const inWorkspace = [
    ...packages.flatMap((name) =>
      ['src', 'package.json', 'fonts.css'].map((part) => `packages/${name}/${part}`),
    ),
    'tooling/vite.ts',
    'tooling/styledComponents.ts',
    'pnpm-lock.yaml',
  ];
  const paths = [
    ...inWorkspace.map((path) => join(WORKSPACE_FOLDER, path)),
    ...['compile.ts', 'viteConfig.ts'].map((name) => join(import.meta.dirname, name)),
    join(appFolder, 'src'),
  ];
  return fingerprint([base, sourceFingerprint(paths, ['node'])]).slice(0, 10);
}

/** Compiles apart and then renames, so that a build that is stopped, or runs beside another, spoils nothing. */
async function compileInto(folder: string, settings: BuildSettings): Promise<void> {
  const parent = dirname(folder);
  await mkdir(parent, { recursive: true });
  const outdated = (await readdir(parent)).filter((name) => !name.includes('.'));
  const draft = await mkdtemp(`${folder}.`);
  try {
    await (await import('./compile')).compile(settings, draft);
    if (!existsSync(folder)) await rename(draft, folder);
  } finally {
    for (const path of [draft, ...outdated.map((name) => join(parent, name))])
      await rm(path, { recursive: true, force: true });
  }
}

function importsOf(manifest: Manifest, key: string, found = new Set<string>()): Set<string> {
  if (found.has(key)) return found;
  found.add(key);
  for (const imported of manifest[key]?.imports ?? []) importsOf(manifest, imported, found);
  return found;
}

/** Compiles the app, unless the same code has been compiled for this base before. */
export async function bundleApp(settings: BuildSettings): Promise<Bundle> {
  const codeVersion = await codeVersionFor(settings);
  const folder = join(settings.appFolder, '.cache/bundles', encodeURIComponent(settings.base), codeVersion);
  if (!existsSync(folder)) await compileInto(folder, settings);

  const client = join(folder, 'client');
  const manifest = JSON.parse(await readFile(join(client, 'manifest.json'), 'utf8')) as Manifest;
  const files = new Map<string, Buffer>();
  for (const name of await readdir(join(client, 'assets'))) {
    files.set(`assets/${name}`, await readFile(join(client, 'assets', name)));
  }

  const entry = manifest[ENTRY];
  const bootScript = [...files.keys()].find((path) => path.startsWith('assets/boot-'));
  if (!entry || !bootScript) throw new Error(`The compiled app lacks its entry or its boot script.`);

  function scriptsFor(screen?: string): string[] {
    const keys = importsOf(manifest, ENTRY);
    if (screen) {
      const key = Object.keys(manifest).find(
        (each) => manifest[each]?.name === screen || posix.parse(each).name === screen,
      );
      if (!key)
        throw new Error(
          `The screen ${screen} must be in the app's list of screens, and in a file of that name.`,
        );
      importsOf(manifest, key, keys);
    }
    return [...keys].flatMap((key) => manifest[key]?.file ?? []);
  }

  const load = (name: string): Promise<unknown> => import(pathToFileURL(join(folder, 'server', name)).href);
  const { prerenderPage } = (await load('prerender.js')) as typeof Prerender;
  const { default: app } = (await load('app.js')) as { default: SiteApp };
  const serviceWorker = await readFile(join(folder, 'worker/main.js'), 'utf8');
  const readerFiles = new Set(
    Object.entries(manifest).flatMap(([key, { file }]) => (key.includes('pdfjs-dist') ? file : [])),
  );
  return {
    codeVersion,
    files,
    entry,
    bootScript,
    scriptsFor,
    readerFiles,
    serviceWorker,
    prerenderPage: (site, page) => prerenderPage(app, site, page),
  };
}
