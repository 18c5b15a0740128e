import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { startStaticHost } from '@site/engine/tools';
import { siteFacts, siteFolder } from './builtSite';

export { expect };

// The browser logs these itself, and tests make requests fail on purpose.
const FAILED_REQUEST =
  /^Failed to load resource|net::ERR_|blocked by CORS policy|Service Worker registration blocked/;

export const test = base.extend<
  { expectedErrors: RegExp | undefined; cleanConsole: undefined },
  { siteUrl: string }
>({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startStaticHost({ folder: siteFolder(), base: siteFacts().base });
      await use(host.url);
      await host.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ siteUrl }, use) => use(siteUrl),

  /** `test.use({ expectedErrors: /…/ })` lets a test cause those console errors. */
  expectedErrors: [undefined, { option: true }],

  // A breach of the Content-Security-Policy is a console error, so it fails the test too.
  cleanConsole: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use(undefined);
      expect(errors.filter((text) => !FAILED_REQUEST.test(text) && !expectedErrors?.test(text))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Opens a path from the site's root, such as `/Recipes`, and waits for its scripts to take over. */
export async function visit(page: Page, path: string) {
  const response = await page.goto(`.${path}`);
  await hydrated(page);
  return response!;
}

/** `within` is a selector, for a pop-up: axe counts a link that one half covers as too small. */
export async function expectAccessible(page: Page, within?: string) {
  // pdf.js names its pages just after it has drawn the first.
  await expect(page.locator('.page[role=region]:not([aria-label])')).toHaveCount(0);
  const axe = new AxeBuilder({ page })
    // The other mode loads axe again in a second tab, for the sake of frames, which no page has.
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } });
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 400)}`),
  );
  // A link printed in a PDF is as small as its type. Zoom and the Contents panel are its larger equivalents.
  expect(found.filter((text) => !/^target-size: .*data-element-id=/s.test(text))).toEqual([]);
}
