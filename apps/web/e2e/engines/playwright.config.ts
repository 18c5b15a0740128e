import { defineConfig } from '@playwright/test';
import { APP_FOLDER } from '../support/builtSite';
import { testOn } from '../support/config';

// Only Playwright's runner is used here. It drives no Firefox or WebKit but its own patched builds.
export default defineConfig(testOn('e2e/fixture', 'fixture'), {
  testMatch: 'journeys.ts',
  fullyParallel: false,
  workers: 2,
  outputDir: `${APP_FOLDER}/.cache/engine-results`,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
