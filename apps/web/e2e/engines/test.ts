import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startStaticHost, type Host } from '@site/engine/tools';
import { siteFacts, siteFolder } from '../support/builtSite';
import type { Driver } from './driver';
import { expectFenced, startRefuser } from './fence';
import { launchFirefox } from './firefox';
import { placeOf, shownText, watchForErrors } from './inPage';
import { launchWebKit } from './webkit';

/** A copy of the site in which each page starts by watching for errors, before its policy forbids inline scripts. */
function watchedCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'watched-site-'));
  cpSync(siteFolder(), folder, { recursive: true });
  writeFileSync(join(folder, 'blank.html'), '<!doctype html><head><title>Blank</title></head>');
  writeFileSync(
    join(folder, 'canary.js'),
    'Promise.reject("A rejected canary"); throw new Error("A thrown canary");',
  );
  const watch = () => `<head><script>(${watchForErrors})()</script>`;
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, path);
    if (path.endsWith('.html')) writeFileSync(file, readFileSync(file, 'utf8').replace('<head>', watch));
  }
  return folder;
}

const serve = (folder: string) =>
  startStaticHost({ folder, base: siteFacts().base, cacheControl: 'no-store' });

function createVisitor(driver: Driver, host: Host) {
  const run = (action: (...args: never[]) => unknown, ...args: unknown[]) =>
    driver.evaluate(`(${action})(...${JSON.stringify(args)})`);
  const poll = (read: () => Promise<unknown>, message?: string) =>
    expect.poll(read, { message, intervals: [50, 100, 250] });
  const until = (check: (...args: never[]) => unknown, ...args: unknown[]) =>
    poll(() => run(check, ...args), String(check)).toBe(true);
  const expectNoErrors = async () =>
    expect(await driver.evaluate('window.errors.splice(0)'), 'Console errors').toEqual([]);

  // The site drops the second press of a double tap, so two in one place are made at a person's pace.
  let last = { x: NaN, y: NaN };
  async function click(x: number, y: number) {
    if (Math.hypot(x - last.x, y - last.y) < 40)
      await run(() => new Promise((done) => setTimeout(done, 600)));
    last = { x, y };
    await driver.click(x, y);
  }

  return {
    run,
    until,
    expectNoErrors,
    type: driver.type,
    goto: driver.goto,
    /** Opens a path from the site's root, and waits for its scripts to take over. */
    async visit(path: string) {
      await expectNoErrors();
      await driver.goto(host.url + path.slice(1));
      await until(() => 'hydrated' in document.documentElement.dataset);
    },
    async press(...names: (string | RegExp)[]) {
      for (const name of names) {
        const pattern = typeof name === 'string' ? `^${name.replace(/[^\w ]/g, '\\$&')}$` : name.source;
        let place: unknown;
        await poll(async () => (place = await run(placeOf, pattern)), `Press ${name}`).toEqual(
          expect.any(Array),
        );
        await click(...(place as [number, number]));
      }
    },
    sees: (text: string | RegExp) => poll(() => run(shownText)).toMatch(text),
  };
}

export const test = base.extend<
  { host: Host; visitor: ReturnType<typeof createVisitor> },
  { watchedSite: string; driver: Driver }
>({
  watchedSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = watchedCopy();
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],
  driver: [
    async ({ watchedSite }, use, { project }) => {
      const [proxy, host] = [await startRefuser(), await serve(watchedSite)];
      const driver = await (project.name === 'firefox' ? launchFirefox : launchWebKit)(proxy.port);
      try {
        // Before any page of the site, since a deck asks Scryfall for its cards.
        await expectFenced(driver, `${host.url}blank.html`, proxy);
        await use(driver);
      } finally {
        await driver.close();
        await host.close();
        proxy.close();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  // A new port is a new origin, so each journey starts with nothing stored.
  async host({ watchedSite }, use) {
    const host = await serve(watchedSite);
    await use(host);
    await host.close();
  },
  async visitor({ driver, host }, use) {
    const visitor = createVisitor(driver, host);
    await driver.goto(`${host.url}blank.html`);
    await use(visitor);
    await visitor.expectNoErrors();
  },
});
