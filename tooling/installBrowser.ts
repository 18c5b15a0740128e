import { findBrowser, testLaunchOptions } from './browser.js';
import { canUseApt, runInstaller } from './installer.js';

if (!findBrowser() && canUseApt) {
  runInstaller('apt-get update && apt-get install --yes chromium');
  // Apart, because not every release has it.
  runInstaller('apt-get install --yes chromium-headless-shell');
}
if (!findBrowser()) runInstaller('playwright install chromium');

const browser = testLaunchOptions().executablePath;
if (browser) {
  console.log(`Testing with ${browser}`);
} else {
  console.error('The tests need Chrome or Chromium. Install one, or set CHROME_PATH to its program file.');
  process.exitCode = 1;
}
