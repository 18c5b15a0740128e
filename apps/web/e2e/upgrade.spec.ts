import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSite, FIXTURE, siteFacts } from './support/builtSite';
import { keptOffline, test } from './support/offline';
import { expect, hydrated, visit } from './support/test';

let workspace, nextRelease;

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

/** Gives every chunk, and the folder of page data, a new name, as a change to all the code would. */
function renameCode(site) {
  const { codeVersion } = siteFacts(site);
  const chunks = readdirSync(join(site, 'assets')).filter((name) => name.endsWith('.js'));
  const names = new RegExp([codeVersion, ...chunks].join('|'), 'g');
  const renamed = (text) => text.replace(names, (name) => name.replace(/(\.js)?$/, '-next$1'));
  for (const path of readdirSync(site, { recursive: true })) {
    if (/\.(html|js|json)$/.test(path)) edit(join(site, path), renamed);
  }
  for (const path of [`data/${codeVersion}`, ...chunks.map((name) => `assets/${name}`)]) {
    renameSync(join(site, path), join(site, renamed(path)));
  }
  // A file's revision is a hash of its text, and so would have changed with it.
  edit(join(site, 'sw.js'), (text) => text.replaceAll('"revision":"', '$&next-'));
}

test.beforeAll(() => {
  workspace = mkdtempSync(join(tmpdir(), 'next-release-'));
  nextRelease = join(workspace, 'site');
  const content = join(workspace, 'content');
  cpSync(FIXTURE, content, { recursive: true });
  edit(join(content, 'recipes/ChickpeaFritters.md'), (text) =>
    text.replace(/^title: .*/m, 'title: Even Better Fritters'),
  );
  buildSite({ SITE_CONTENT: content, SITE_OUT: nextRelease });
  renameCode(nextRelease);
});

test.afterAll(() => rmSync(workspace, { recursive: true }));

const loadedChunks = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/(.*\.js)$/.exec(name)?.[1] ?? []),
  );

test('a deployment waits for the cook, then arrives whole on the next page', async ({ page, host }) => {
  const newChunks = readdirSync(join(nextRelease, 'assets'));
  await visit(page, '/Recipes/PeaPasties');
  await keptOffline(page);
  await page.getByRole('button', { name: 'Cook mode' }).click();
  const cookMode = page.getByRole('dialog');
  await expect(cookMode).toContainText('For the dough');

  host.deploy(nextRelease);
  await page.evaluate(async () => {
    const replaced = new Promise((done) =>
      navigator.serviceWorker.addEventListener('controllerchange', done),
    );
    document.dispatchEvent(new Event('visibilitychange'));
    await replaced;
  });
  await keptOffline(page);

  // The timers' chunk has not been needed until now, and is no longer on the host.
  await cookMode.getByRole('button', { name: /1 hour/ }).click();
  await expect(page.getByRole('timer').first()).toBeVisible();
  await expect(cookMode).toContainText('For the dough');
  expect((await loadedChunks(page)).filter((chunk) => newChunks.includes(chunk))).toEqual([]);

  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'All recipes' }).click();
  await expect(page.getByText('Even Better Fritters').first()).toBeVisible();
  await hydrated(page);
  expect(newChunks).toEqual(expect.arrayContaining(await loadedChunks(page)));
  await expect(page.getByRole('timer').first()).toBeVisible();

  await host.close();
  await visit(page, '/Recipes/ChickpeaFritters');
  await expect(page.locator('h1')).toHaveText('Even Better Fritters');
});
