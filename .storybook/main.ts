import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { workspaceSource } from '../tooling/vite.js';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../packages/*/src/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [workspaceSource()],
      // A dependency found late reloads the page, which fails the story that is running as a test.
      optimizeDeps: { entries: ['packages/*/src/**/*.stories.tsx', '.storybook/preview.ts'] },
    }),
};

export default config;
