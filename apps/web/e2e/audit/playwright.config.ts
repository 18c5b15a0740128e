import { defineConfig } from '@playwright/test';
import { sharedConfig } from '../support/config';

export default defineConfig(sharedConfig, {
  globalSetup: './findSite.ts',
  // What our own content is held to, but an owner's need not meet.
  grepInvert: /@ours/,
  reporter: 'line',
});
