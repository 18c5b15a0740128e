import { join, resolve } from 'node:path';
import { build, mergeConfig, type BuildEnvironmentOptions, type InlineConfig } from 'vite';
import { browserTarget } from '../../../../../tooling/vite.js';
import type { BuildSettings } from '../settings';
import { viteConfig } from './viteConfig';

const inEngine = (path: string): string => resolve(import.meta.dirname, '../..', path);

const SHARED: InlineConfig = {
  logLevel: 'warn',
  // The compiled prerenderer sits in the app, from where the packages' own dependencies cannot be found.
  ssr: { noExternal: true, external: ['react', 'react-dom', 'styled-components'] },
  build: {
    target: browserTarget(),
    assetsInlineLimit: 0,
    emptyOutDir: false,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
};

/** Builds the browser's code, the prerenderer and the service worker, each in a folder of its own. */
export async function compile(settings: BuildSettings, folder: string): Promise<void> {
  const run = (name: string, options: BuildEnvironmentOptions): Promise<unknown> =>
    build(
      mergeConfig(mergeConfig(viteConfig(settings), SHARED), {
        build: { outDir: join(folder, name), ...options },
      }),
    );
  const inApp = (path: string): string => join(settings.appFolder, path);

  await run('client', { manifest: 'manifest.json', rolldownOptions: { input: inApp('src/main.tsx') } });
  // Apart, so that it shares no chunk with the app, and keeps its name when the app changes.
  await run('client', {
    rolldownOptions: {
      input: inEngine('browser/boot/index.ts'),
      output: { entryFileNames: 'assets/boot-[hash].js' },
    },
  });
  await run('server', {
    ssr: true,
    rolldownOptions: { input: { prerender: inEngine('browser/prerender.tsx'), app: inApp('src/app.ts') } },
  });
  await run('worker', {
    rolldownOptions: {
      input: inEngine('worker/main.ts'),
      output: { format: 'iife', entryFileNames: 'main.js' },
    },
  });
}
