import { defineConfig } from '@playwright/test';
import { testOn } from './e2e/support/config';

export default defineConfig(testOn('e2e/fixture', 'fixture'), {
  testDir: 'e2e',
  testIgnore: '**/e2e/fixture/**',
});
