import { spawn } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

test('a file that is added, changed, broken, mended or removed shows each time, with no restart', async ({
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

  write('A Note Not Yet Written');
  await expect(page.getByRole('main')).toContainText('See A Note Not Yet Written.', slowly);
  await expect(page.getByRole('link', { name: 'A Note Not Yet Written' })).toHaveCount(0);
  await hydrated(page);

  const settings = readFileSync(join(content, 'site.yaml'), 'utf8');
  writeFileSync(join(content, 'site.yaml'), settings.replace('title: Pan & Paper', 'title: [Pan, Paper]'));
  await expect(page.getByText(/site\.yaml:3: error: .*title/)).toBeVisible(slowly);
  await page.waitForLoadState('networkidle');
  writeFileSync(join(content, 'site.yaml'), settings);
  await expect(page.locator('h1')).toHaveText('Tides', slowly);
  await hydrated(page);

  rmSync(file);
  await expect(page.locator('h1')).toHaveText('Page not found', slowly);
  await expect(sidebarLink).toHaveCount(0);
});
