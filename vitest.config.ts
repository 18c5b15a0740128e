import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, mergeConfig } from 'vitest/config';
import { testLaunchOptions } from './tooling/browser.js';
import { timeouts, unitTests } from './tooling/unitTests.config.js';

export default defineConfig({
  test: {
    projects: [
      mergeConfig(unitTests('unit', ['packages/*/src', 'apps/web/test', 'tooling']), {
        test: { exclude: ['**/src/package.test.ts'] },
      }),
      {
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: {
          ...timeouts,
          name: 'stories',
          sequence: { groupOrder: 1 },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: testLaunchOptions() }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
