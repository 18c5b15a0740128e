import { defineConfig } from '@playwright/test';
import { testOn } from '../e2e/support/config';

export default defineConfig(testOn('content', 'starter'), {
  projects: [
    { name: 'specification', testDir: '.' },
    { name: 'audit', testDir: '../e2e/audit' },
  ],
});
