import { join } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { workspaceSource } from './vite.js';

/** Generous, because no test is about speed and CI machines are small. */
export const timeouts = { testTimeout: 120_000, hookTimeout: 240_000 };

/** Names the folders to look in, since a content folder may hold anything, files named like tests included. */
export function unitTests(name: string, folders: string[]): ViteUserConfig {
  return defineConfig({
    plugins: [workspaceSource()],
    test: {
      ...timeouts,
      name,
      include: folders.map((folder) => `${folder}/**/*.test.{ts,tsx}`),
      setupFiles: [join(import.meta.dirname, 'unitTestSetup.ts')],
    },
  });
}

// For a package's own `test` script, which runs in its folder.
export default unitTests('unit', ['src', 'test', 'tooling']);
