import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

// Otherwise each test's window draws an address bar's pop-up, which costs as much as the page under test.
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI'];
// Chromium reads one such list, so ours repeats those of Playwright's that bear on the tests.
const PLAYWRIGHTS = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
];

export function onPath(commands: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

/** The first that exists of `CHROME_PATH`, the preferred commands, and a whole Chrome or Chromium. */
export function findBrowser(preferred: string[] = []): string | undefined {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) {
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  }
  const places = [...onPath([...preferred, ...COMMANDS]), ...USUAL_PLACES, chromium.executablePath()];
  return CHROME_PATH || places.find(existsSync);
}

/** A browser that can reach this machine and no other host. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1', '--disable-quic'],
  };
}

/** The same, made cheap for tests. The headless shell is Chromium with no window, at half the cost. */
export function testLaunchOptions(): LaunchOptions {
  const { args = [] } = launchOptions();
  return {
    executablePath: findBrowser(['chromium-headless-shell']),
    args: [...args, `--disable-features=${[...ADDRESS_BAR, ...PLAYWRIGHTS].join()}`],
  };
}
