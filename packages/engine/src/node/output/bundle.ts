import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, ManifestChunk } from 'vite';
import type * as Prerender from '../../browser/prerender';
import type { SiteApp } from '../../browser/siteApp';
import type { Page, SiteFacts } from '../../browser/siteData';
import { fingerprint, sourceFingerprint } from '../cache/fingerprint';
import { WORKSPACE_FOLDER, type BuildSettings } from '../settings';

const ENTRY = 'src/main.tsx';
const COMMAND = join(WORKSPACE_FOLDER, 'packages/engine/bin.js');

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
function codeVersionFor({ base, appFolder }: BuildSettings): string {
  const packages = readdirSync(join(WORKSPACE_FOLDER, 'packages'));
  const inWorkspace = [
    ...packages.flatMap((name) =>
      ['src', 'package.json', 'fonts.css'].map((part) => `packages/${name}/${part}`),
    ),
    'tooling/vite.ts',
    'tooling/styledComponents.ts',
    'package.json',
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
async function compileInto(folder: string): Promise<void> {
  const parent = dirname(folder);
  mkdirSync(parent, { recursive: true });
  const outdated = readdirSync(parent).filter((name) => !name.includes('.'));
  const draft = mkdtempSync(`${folder}.`);
  try {
    const [code] = (await once(fork(COMMAND, ['compile', draft]), 'exit')) as [number | null];
    if (code !== 0) throw new Error('The code could not be compiled.');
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
  const codeVersion = codeVersionFor(settings);
  const folder = join(settings.appFolder, '.cache/bundles', encodeURIComponent(settings.base), codeVersion);
  if (!existsSync(folder)) await compileInto(folder);

  const client = join(folder, 'client');
  const manifest = JSON.parse(readFileSync(join(client, 'manifest.json'), 'utf8')) as Manifest;
  const files = new Map<string, Buffer>();
  for (const name of readdirSync(join(client, 'assets'))) {
    files.set(`assets/${name}`, readFileSync(join(client, 'assets', name)));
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
  const serviceWorker = readFileSync(join(folder, 'worker/main.js'), 'utf8');
  const readerFiles = new Set(
    Object.entries(manifest).flatMap(([key, { file }]) => (/pdfjs-dist|pdf-lib/.test(key) ? file : [])),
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
