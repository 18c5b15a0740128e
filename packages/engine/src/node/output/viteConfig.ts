import react from '@vitejs/plugin-react';
import type { InlineConfig } from 'vite';
import { workspaceSource } from '../../../../../tooling/vite.js';
import type { BuildSettings } from '../settings';

/** What the development server and the build have in common. */
export function viteConfig({ appFolder, base }: BuildSettings): InlineConfig {
  return {
    root: appFolder,
    base,
    configFile: false,
    appType: 'custom',
    publicDir: false,
    plugins: [workspaceSource(), react()],
  };
}
