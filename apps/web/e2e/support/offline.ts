import type { Page } from '@playwright/test';
import { startStaticHost, type Host } from '@site/engine/tools';
import { siteFacts, siteFolder } from './builtSite';
import { hydrated, test as base } from './test';

interface OwnHost extends Host {
  deploy: (folder: string) => void;
}

/** Each test has a host of its own, which it can switch off or deploy to. Switching off is the one sure way to be offline. */
export const test = base.extend<{ host: OwnHost }>({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    let folder = siteFolder();
    const host = await startStaticHost({
      folder: () => folder,
      base: siteFacts().base,
      cacheControl: 'no-store',
    });
    await use({ ...host, deploy: (next) => (folder = next) });
    await host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Waits until the worker has kept the site and taken over the page. */
export async function keptOffline(page: Page) {
  await hydrated(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
