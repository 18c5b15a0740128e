import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, ManifestChunk } from 'vite';
import type { ScreenName } from '../../src/page';
import type { prerenderPage } from '../../src/prerender';
import { APP_FOLDER, WORKSPACE_FOLDER } from '../settings';
import { fingerprint, sourceFingerprint } from '../site/fingerprint';

export const BUNDLES_FOLDER = join(APP_FOLDER, '.cache/bundles');
const ENTRY = 'src/main.tsx';
const BOOT = 'src/boot/index.ts';

/** The app's compiled code. */
export interface Bundle {
  codeVersion: string;
  /** By their paths from the site's root, with no leading slash. */
  files: Map<string, Buffer>;
  entry: ManifestChunk;
  bootScript: string;
  /** Every script that a screen needs before it can draw, the entry first. */
  scriptsFor: (screen?: ScreenName) => string[];
  /** The files that only the PDF reader uses. */
  readerFiles: Set<string>;
  serviceWorker: string;
  prerenderPage: typeof prerenderPage;
}

async function codeVersionFor(base: string): Promise<string> {
  const packages = await readdir(join(WORKSPACE_FOLDER, 'packages'));
  const sources = sourceFingerprint([
    ...packages.flatMap((name) => [`packages/${name}/src`, `packages/${name}/package.json`]),
    ...[
      'packages/layout/fonts.css',
      'apps/web/src',
      'apps/web/worker',
      'apps/web/vite.config.ts',
      'apps/web/build/output/bundle.ts',
      'apps/web/build/output/leanDialog.ts',
      'tooling',
      'pnpm-lock.yaml',
    ],
  ]);
  return fingerprint([base, sources]).slice(0, 10);
}

async function compile(base: string, folder: string): Promise<void> {
  const { build } = await import('vite');
  const shared = { root: APP_FOLDER, base, logLevel: 'warn' } as const;
  const client = join(folder, 'client');
  await build({
    ...shared,
    build: { outDir: client, manifest: 'manifest.json', rolldownOptions: { input: ENTRY } },
  });
  // Apart, so that it shares no chunk with the app, and keeps its name when the app changes.
  await build({
    ...shared,
    build: {
      outDir: client,
      emptyOutDir: false,
      rolldownOptions: { input: BOOT, output: { entryFileNames: 'assets/boot-[hash].js' } },
    },
  });
  await build({ ...shared, build: { outDir: join(folder, 'server'), ssr: 'src/prerender.tsx' } });
  await build({
    ...shared,
    build: {
      outDir: join(folder, 'worker'),
      rolldownOptions: { input: 'worker/main.ts', output: { format: 'iife', entryFileNames: 'main.js' } },
    },
  });
}

function importsOf(manifest: Manifest, key: string, found = new Set<string>()): Set<string> {
  if (found.has(key)) return found;
  found.add(key);
  for (const imported of manifest[key]?.imports ?? []) importsOf(manifest, imported, found);
  return found;
}

/** Compiles the app, unless the same code has been compiled for this base before. */
export async function bundleApp(base: string): Promise<Bundle> {
  const codeVersion = await codeVersionFor(base);
  const folder = join(BUNDLES_FOLDER, encodeURIComponent(base));
  const stamp = join(folder, codeVersion);
  if (!existsSync(stamp)) {
    await rm(folder, { recursive: true, force: true });
    await compile(base, folder);
    await writeFile(stamp, '');
  }

  const client = join(folder, 'client');
  const manifest = JSON.parse(await readFile(join(client, 'manifest.json'), 'utf8')) as Manifest;
  const files = new Map<string, Buffer>();
  for (const name of await readdir(join(client, 'assets'))) {
    files.set(`assets/${name}`, await readFile(join(client, 'assets', name)));
  }

  const entry = manifest[ENTRY];
  const bootScript = [...files.keys()].find((path) => path.startsWith('assets/boot-'));
  if (!entry || !bootScript) throw new Error(`The compiled app lacks ${ENTRY} or ${BOOT}.`);

  function scriptsFor(screen?: ScreenName): string[] {
    const keys = importsOf(manifest, ENTRY);
    if (screen) {
      const key = Object.keys(manifest).find(
        (each) => manifest[each]?.name === screen || posix.parse(each).name === screen,
      );
      if (!key) throw new Error(`The screen ${screen} must be in a file of that name.`);
      importsOf(manifest, key, keys);
    }
    return [...keys].flatMap((key) => manifest[key]?.file ?? []);
  }

  const server = (await import(pathToFileURL(join(folder, 'server/prerender.js')).href)) as Pick<
    Bundle,
    'prerenderPage'
  >;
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
    prerenderPage: server.prerenderPage,
  };
}
