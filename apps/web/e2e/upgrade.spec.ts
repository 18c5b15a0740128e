import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APP_FOLDER, readBuildSettings, WORKSPACE_FOLDER } from '../build/settings';
import { keptOffline, test } from './support/offline';
import { expect, hydrated, visit } from './support/test';

let workspace, nextRelease;

function edit(path, from, to) {
  const text = readFileSync(path, 'utf8');
  expect(text).toContain(from);
  writeFileSync(path, text.replace(from, to));
}

// A real second build, from a copy of the app in which a recipe has changed and every chunk has a new name.
test.beforeAll(() => {
  test.setTimeout(600_000);
  workspace = mkdtempSync(join(tmpdir(), 'next-release-'));
  const app = join(workspace, 'apps/web');
  for (const name of [
    'build',
    'content',
    'src',
    'worker',
    'package.json',
    'tsconfig.json',
    'vite.config.ts',
  ]) {
    cpSync(join(APP_FOLDER, name), join(app, name), { recursive: true });
  }
  symlinkSync(join(APP_FOLDER, 'node_modules'), join(app, 'node_modules'), 'junction');
  for (const name of ['node_modules', 'packages', 'tooling', 'tsconfig.base.json']) {
    symlinkSync(join(WORKSPACE_FOLDER, name), join(workspace, name));
  }
  edit(
    join(app, 'vite.config.ts'),
    'rolldownOptions: {',
    "rolldownOptions: { output: { hashCharacters: 'hex' },",
  );
  edit(join(app, 'content/recipes/Falafels.md'), 'title: Falafels', 'title: Even Better Falafels');

  const env = {
    ...process.env,
    SITE_BASE: '/hobby/',
    SITE_OUT: '',
    SITE_CONTENT: '',
    SITE_CACHE: readBuildSettings().cacheFolder,
  };
  execFileSync(
    process.execPath,
    ['--conditions=@site/source', '--import', 'tsx', 'build/commands/build.ts'],
    { cwd: app, env },
  );
  nextRelease = join(app, 'dist');
});

test.afterAll(() => rmSync(workspace, { recursive: true }));

const loadedChunks = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /assets\/(.*\.js)$/.exec(name)?.[1] ?? []),
  );

test('a deployment waits for the cook, then arrives whole on the next page', async ({ page, host }) => {
  const newChunks = readdirSync(join(nextRelease, 'assets'));
  await visit(page, '/Recipes/Samosas');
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
  await expect(page.getByText('Even Better Falafels').first()).toBeVisible();
  await hydrated(page);
  expect(newChunks).toEqual(expect.arrayContaining(await loadedChunks(page)));
  await expect(page.getByRole('timer').first()).toBeVisible();

  await host.close();
  await visit(page, '/Recipes/Falafels');
  await expect(page.locator('h1')).toHaveText('Even Better Falafels');
});
