import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../tooling/browser.js';

const { PORT = '4179', SKIP_BUILD } = process.env;
const url = `http://localhost:${PORT}/hobby/`;

export default defineConfig({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: 'list',
  // Generous, because no test is about speed and CI machines are small.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: url,
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
  webServer: {
    command: SKIP_BUILD ? 'pnpm run serve' : 'pnpm run start',
    env: {
      PORT,
      SITE_BASE: '/hobby/',
      SITE_OUT: '.cache/e2e-site',
      SITE_CONTENT: '',
      SITE_ADDRESS: 'https://example.org',
    },
    url,
    timeout: 900_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 2000 },
  },
});
