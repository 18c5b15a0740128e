import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { APP_FOLDER, FIXTURE, sampleRoutes } from './support/builtSite';
import { expect, hydrated, test } from './support/test';

test.describe.configure({ mode: 'default', timeout: 400_000 });

let content, server, url;

test.beforeAll(async () => {
  content = mkdtempSync(join(tmpdir(), 'content-'));
  cpSync(FIXTURE, content, { recursive: true });
  server = spawn(
    process.execPath,
    ['--conditions=@site/source', 'node_modules/@site/engine/bin.js', 'dev', '--port', '0'],
    {
      cwd: APP_FOLDER,
      env: { ...process.env, SITE_CONTENT: content },
      stdio: ['pipe', 'pipe', 'ignore'],
    },
  );
  url = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('The development server stopped.')));
    server.stdout.on('data', (text) => {
      const [address] = /http:\S+\//.exec(stripVTControlCharacters(String(text))) ?? [];
      if (address) resolve(address);
    });
  });
});

test.afterAll(() => {
  server.kill();
  rmSync(content, { recursive: true });
});

// Only React's development build reports every mismatch, as a console error.
test('every kind of page hydrates without a warning', async ({ page }) => {
  for (const route of [...sampleRoutes(), '/Nowhere']) {
    await page.goto(url + route.slice(1));
    await hydrated(page);
    await expect(page.locator('h1'), route).not.toHaveText(/Unexpected Application Error/);
  }
});

test('a file that is added, broken, mended and removed shows each time, with no restart', async ({
  page,
}) => {
  const file = join(content, 'lore/Tides.md');
  const write = (link) =>
    writeFileSync(file, `---\ntitle: Tides\n---\n\nSlackwater is holy. See [[${link}]].\n`);
  const sidebarLink = page.locator('nav a', { hasText: 'Tides' });
  const slowly = { timeout: 120_000 };
  await page.goto(`${url}Santryl/Tides`);
  await hydrated(page);
  await expect(page.locator('h1')).toHaveText('Page not found');

  write('The Herons');
  await expect(page.locator('h1')).toHaveText('Tides', slowly);
  await expect(sidebarLink).toHaveCount(1);
  await hydrated(page);
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('slackwater holy');
  await expect(page.getByRole('option').first()).toContainText('Tides', slowly);

  write('The Hreons');
  await expect(page.getByRole('listitem')).toHaveText(/Tides\.md:5: error: .*The Herons/, slowly);
  await page.waitForLoadState('networkidle');

  rmSync(file);
  await expect(page.locator('h1')).toHaveText('Page not found', slowly);
  await expect(sidebarLink).toHaveCount(0);
});
