import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { OFFLINE_SHELL_PATH } from '@site/engine/tools';
import type { Measurement } from '../measurement';
import { MAIN_PAGES, withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { mediansOf } from '../support/medians';

const ROUNDS = 3;
// Lighthouse's phone, and its "slow 4G" as it applies that to single requests.
const PHONE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
const SLOW_4G = { offline: false, latency: 562.5, downloadThroughput: 188_744, uploadThroughput: 86_400 };
const CPU_SLOWDOWN = 4;

/** Each page gets two rivals beside it: its own HTML with no scripts, and the app with no prerendering. */
function withRivals(site: string): string {
  const folder = `${site}-with-rivals`;
  rmSync(folder, { recursive: true, force: true });
  cpSync(site, folder, { recursive: true });
  for (const path of MAIN_PAGES) {
    const html = readFileSync(join(site, path, 'index.html'), 'utf8');
    writeFileSync(
      join(folder, path, 'plain.html'),
      html.replace(/<script.*?<\/script>|<link rel="modulepreload".*?>/gs, ''),
    );
    // The app takes `a/index.html` for the page `a`, which is itself served from `a.html`.
    writeFileSync(join(folder, path, 'index.html'), readFileSync(join(site, OFFLINE_SHELL_PATH)));
    writeFileSync(join(folder, path === '/' ? 'home.html' : `${path}.html`), html);
  }
  return folder;
}

function largestPaint(browser: Browser, url: string): Promise<number> {
  return withNewVisitor(browser, PHONE, async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.goto(url);
    await page.locator('main h1').waitFor();
    await page.waitForFunction(() =>
      [...document.images].every(
        (image) => image.complete || image.getBoundingClientRect().top > innerHeight || !image.offsetWidth,
      ),
    );
    await page.waitForTimeout(1000);
    return page.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const observer = new PerformanceObserver((list) =>
            resolve(list.getEntries().at(-1)?.startTime ?? NaN),
          );
          observer.observe({ type: 'largest-contentful-paint', buffered: true });
        }),
    );
  });
}

export async function benchmarkPaint(): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  await withSite(withRivals(buildSite('starter').folder), (urlOf) =>
    withBrowser(async (browser) => {
      for (const path of MAIN_PAGES) {
        const folder = path.replace(/\/?$/, '/');
        const { ours, plain, unrendered } = await mediansOf(ROUNDS, {
          ours: () => largestPaint(browser, urlOf(path === '/' ? '/home' : path)),
          plain: () => largestPaint(browser, urlOf(`${folder}plain.html`)),
          unrendered: () => largestPaint(browser, urlOf(folder)),
        });
        rows.push(
          {
            what: `Largest paint of ${path}, against no scripts`,
            measured: `${ours.toFixed(0)} ms against ${plain.toFixed(0)} ms: ${(ours / plain).toFixed(2)} times`,
            target: 'at most 1.15 times',
            met: ours <= plain * 1.15,
          },
          {
            what: `Largest paint of ${path}, against browser rendering`,
            measured: `${ours.toFixed(0)} ms against ${unrendered.toFixed(0)} ms: ${(unrendered / ours).toFixed(2)} times as fast`,
            target: 'at least 2 times',
            met: unrendered >= ours * 2,
          },
        );
      }
    }),
  );
  return rows;
}
