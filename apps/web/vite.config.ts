import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { workspaceSource } from '../../tooling/vite.js';
import { liveContent } from './build/dev/plugin.js';
import { leanDialog } from './build/output/leanDialog.js';
import { readBuildSettings } from './build/settings.js';

const settings = readBuildSettings();

export default defineConfig(({ command }) => ({
  base: settings.base,
  appType: 'custom',
  publicDir: false,
  plugins: [workspaceSource(), react(), leanDialog(), liveContent(settings)],
  server: { watch: { ignored: ['**/.cache/**', '**/dist*/**'] } },
  optimizeDeps: { entries: ['src/main.tsx'] },
  // The compiled prerenderer sits in this app, from where the packages' own dependencies cannot be found.
  ssr:
    command === 'build'
      ? { noExternal: true, external: ['react', 'react-dom', 'react-router-dom', 'styled-components'] }
      : {},
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
}));
