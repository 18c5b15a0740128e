import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser, testLaunchOptions } from './browser.js';

function run(command: string): void {
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

if (!findBrowser() && canUseApt) {
  run('apt-get update && apt-get install --yes chromium');
  // Apart, because not every release has it.
  run('apt-get install --yes chromium-headless-shell');
}
if (!findBrowser()) run('playwright install chromium');

const browser = testLaunchOptions().executablePath;
if (browser) {
  console.log(`Testing with ${browser}`);
} else {
  console.error('The tests need Chrome or Chromium. Install one, or set CHROME_PATH to its program file.');
  process.exitCode = 1;
}
