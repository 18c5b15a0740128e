import { existsSync } from 'node:fs';
import { onPath } from '../../../../tooling/browser.js';

/** What the journeys run, each with Debian's package for it. */
export const PROGRAMS = {
  firefox: {
    debian: 'firefox-esr',
    find: () =>
      (process.env.FIREFOX_PATH ? [process.env.FIREFOX_PATH] : onPath(['firefox-esr', 'firefox'])).find(
        existsSync,
      ),
  },
  WebKitWebDriver: { debian: 'webkit2gtk-driver', find: () => onPath(['WebKitWebDriver']).find(existsSync) },
  Xvfb: { debian: 'xvfb', find: () => onPath(['Xvfb']).find(existsSync) },
};
