import { availableParallelism } from 'node:os';
import type { PlaywrightTestConfig } from '@playwright/test';
import { testLaunchOptions } from '../../../../tooling/browser.js';
import { APP_FOLDER } from './builtSite';

/** What the journeys, the audit and the starter check have in common. */
export const sharedConfig: PlaywrightTestConfig = {
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than the processors, since a journey spends part of its time waiting.
  workers: Math.min(availableParallelism() + 1, 6),
  reporter: 'list',
  outputDir: `${APP_FOLDER}/.cache/test-results`,
  // Generous, because no test is about speed and CI machines are small.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    launchOptions: testLaunchOptions(),
  },
};

/** Makes this content the site under test, whatever the caller's shell has set. */
export function testOn(content: string, name: string): PlaywrightTestConfig {
  Object.assign(process.env, {
    SITE_CONTENT: content,
    SITE_BASE: '/hobby/',
    SITE_ADDRESS: 'https://example.org',
    SITE_OUT: `.cache/${name}/site`,
  });
  return { ...sharedConfig, globalSetup: `${import.meta.dirname}/buildFirst.ts` };
}
