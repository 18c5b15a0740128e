import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { launchOptions } from '../../tooling/browser';
import { startStaticHost } from '@site/engine/tools';
import { BASE } from './buildSite';

export const MAIN_PAGES = ['/', '/Recipes', '/Recipes/Samosas', '/Magic/Commander', '/Santryl/Faith'];

export async function withBrowser<T>(
  work: (browser: Browser) => Promise<T>,
  options = launchOptions(),
): Promise<T> {
  const browser = await chromium.launch(options);
  return work(browser).finally(() => browser.close());
}

/** Serves a built site for the length of `work`, which is given the address of any path. */
export async function withSite<T>(
  folder: string,
  work: (urlOf: (path: string) => string) => Promise<T>,
): Promise<T> {
  const host = await startStaticHost({ folder, base: BASE, cacheControl: 'max-age=600' });
  return work((path) => host.url + path.slice(1)).finally(host.close);
}

/** A first visit: nothing cached, and no service worker. */
export async function withNewVisitor<T>(
  browser: Browser,
  options: BrowserContextOptions,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ serviceWorkers: 'block', ...options });
  return work(await context.newPage()).finally(() => context.close());
}
