import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { copyPdfjsAssets } from '../packages/pdf-viewer/src/node/pdfjsAssets.js';
import { workspaceSource } from '../tooling/vite.js';

const pdfjsFolder = fileURLToPath(new URL('.cache/pdfjs', import.meta.url));
copyPdfjsAssets(pdfjsFolder);

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./Introduction.mdx', '../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: pdfjsFolder, to: '/pdfjs' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [workspaceSource()],
      // A dependency found late reloads the page, which fails the story that is running as a test.
      optimizeDeps: { entries: ['packages/*/src/**/*.stories.tsx', '.storybook/preview.ts'] },
    }),
};

export default config;
