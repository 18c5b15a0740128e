import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { testLaunchOptions } from '../../../tooling/browser.js';
import { SAMPLE_CARDS } from './testing/sampleCards';
import { createScryfallStandIn } from './testing/scryfallStandIn';

const MAX_FIRST_LOAD_BYTES = 23_000;
const PEERS = /^(react|react-dom|styled-components)($|\/)/;

const FILES = {
  'package.json': '{ "private": true, "type": "module" }',
  'viewer.js': `export { DeckViewer } from '@site/mtg-decks';`,
  'deck.js': `
    import { createElement } from 'react';
    import { DeckViewer } from '@site/mtg-decks';
    const cards = [{ name: 'Shock', manaCost: '{R}', typeLine: 'Instant' }];
    export const deck = createElement(DeckViewer, { decklist: '4 Shock\\n20 Mountain', cards });`,
  'server.js': `
    import { renderToString } from 'react-dom/server';
    import { ServerStyleSheet } from 'styled-components';
    import { deck } from './deck.js';
    const sheet = new ServerStyleSheet();
    const html = renderToString(sheet.collectStyles(deck));
    console.log('<!doctype html>' + sheet.getStyleTags() + '<div id="root">' + html + '</div>');`,
  'client.js': `
    import { hydrateRoot } from 'react-dom/client';
    import { deck } from './deck.js';
    hydrateRoot(document.getElementById('root'), deck);`,
};

const app = mkdtempSync(join(tmpdir(), 'deck-viewer-app-'));
const installed = join(app, 'node_modules/@site/mtg-decks');
const run = (command, cwd = app) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

async function bundle(entry, nodeEnv, rolldownOptions) {
  const { output } = await build({
    root: app,
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': JSON.stringify(nodeEnv) },
    build: { write: false, rolldownOptions: { input: join(app, entry), ...rolldownOptions } },
  });
  return output;
}

// Packs the last build, which turbo makes first. React 18 here, because every other test runs on 19.
beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(app, name), text);
  run(`npm pack --ignore-scripts --pack-destination "${app}"`, resolve(import.meta.dirname, '..'));
  const tarball = readdirSync(app).find((name) => name.endsWith('.tgz'));
  run(
    `npm install --prefer-offline --no-audit --no-fund ./${tarball} react@18 react-dom@18 styled-components@6`,
  );
}, 600_000);

afterAll(() => rmSync(app, { recursive: true, force: true }));

describe('the packed tarball, in a new app outside the workspace', () => {
  test('needs no other package of ours', () => {
    expect(readdirSync(join(app, 'node_modules/@site'))).toEqual(['mtg-decks']);
    for (const name of readdirSync(join(installed, 'dist'), { recursive: true })) {
      if (!/\.[jt]s$/.test(name)) continue;
      expect(readFileSync(join(installed, 'dist', name), 'utf8'), name).not.toMatch(/from ["']@site\//);
    }
  });

  test('marks its components, and not its core, as client code', () => {
    expect(readFileSync(join(installed, 'dist/index.js'), 'utf8')).toMatch(/^["']use client["']/);
    expect(readFileSync(join(installed, 'dist/core.js'), 'utf8')).not.toContain('use client');
  });

  test('exports what the source does', async () => {
    const entries = {
      '': await import('./index'),
      '/core': await import('./core'),
      '/node': await import('./node'),
    };
    for (const [entry, source] of Object.entries(entries)) {
      writeFileSync(
        join(app, 'names.js'),
        `console.log(Object.keys(await import('@site/mtg-decks${entry}')).join())`,
      );
      expect(run('node names.js').trim().split(',')).toEqual(Object.keys(source).sort());
    }
  });

  test('renders a deck on a server, and hydrates it with no warning', async () => {
    const html = run('node server.js');
    expect(html).toContain('Shock');
    const [script] = await bundle('client.js', 'development', { output: { format: 'iife' } });

    const browser = await chromium.launch(testLaunchOptions());
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(error.message));
      await page.setContent(html);
      await page.addScriptTag({ content: script.code });
      await page.getByText('Card data could not be loaded.').waitFor();
      await page.getByRole('tab', { name: 'Statistics' }).click();
      await page.getByRole('img', { name: 'Mana value 1: 4 cards' }).waitFor();
      expect(errors.filter((error) => !error.startsWith('Failed to load resource'))).toEqual([]);
    } finally {
      await browser.close();
    }
  });

  test('adds at most 23 kB gzipped to a first load', async ({ annotate }) => {
    const chunks = await bundle('viewer.js', 'production', {
      external: PEERS,
      preserveEntrySignatures: 'allow-extension',
    });
    const firstLoad = new Set(chunks.filter(({ isEntry }) => isEntry));
    for (const { imports } of firstLoad) {
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) firstLoad.add(chunk);
    }
    const scripts = [...firstLoad].map(({ code }) => code);
    const bytes = scripts.reduce((total, code) => total + gzipSync(code).length, 0);
    await annotate(`${bytes} bytes in ${scripts.length} files`);
    expect(scripts.join('')).toContain('View on Scryfall');
    expect(bytes).toBeLessThanOrEqual(MAX_FIRST_LOAD_BYTES);
  });
});

const BLOG = `<!doctype html><html lang="fr"><meta charset="utf-8">
<style>
  html { font-size: 40px }
  * { color: lime !important; font: italic 31px/3 cursive !important; letter-spacing: 4px; text-transform: uppercase }
  button, li, img, div, span { display: none !important }
  body { --site-accent: rgb(1, 2, 3) }
</style>
<script type="module" src="LIBRARY/element.js?ver=1"></script>
<script type="module" src="LIBRARY/element.js?ver=2"></script>
<p style="overflow: hidden">Play <mtg-card name="Delver of Secrets">the wizard</mtg-card> and <mtg-card>Opt</mtg-card>.</p>
<mtg-deck id="typed"><p>4 Shock<br>
  9 Island<br>
  2 Opt</p>
  <p>Sideboard<br>3 Negate</p><p slot="primer">Burn them.</p></mtg-deck>
<mtg-deck id="linked" src="/burn.txt"></mtg-deck>`;

describe('the packed element, on a plain page of another origin', () => {
  const servers = [];
  const pages = { '/burn.txt': '4 Shock\n8 Mountain', '/blue.txt': '4 Opt\n8 Island' };
  let browser, library, blog;

  async function serve(answer) {
    const server = createServer(({ url }, response) => answer(url.replace(/\?.*/, ''), response));
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://localhost:${server.address().port}`;
  }

  beforeAll(async () => {
    browser = await chromium.launch(testLaunchOptions());
    library = await serve((path, response) =>
      response
        .writeHead(200, { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' })
        .end(readFileSync(join(installed, 'dist', path))),
    );
    blog = await serve((path, response) => response.end(pages[path] ?? BLOG.replaceAll('LIBRARY', library)));
  });

  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close();
  });

  async function open(options) {
    const page = await browser.newPage(options);
    const scryfall = createScryfallStandIn(SAMPLE_CARDS);
    const [errors, scripts] = [[], []];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('response', (response) => response.url().startsWith(library) && scripts.push(response.body()));
    await page.route('https://api.scryfall.com/**', async (route, request) => {
      const init = { method: request.method(), headers: request.headers(), body: request.postData() };
      await route.fulfill({ body: await (await scryfall.fetch(request.url(), init)).text() });
    });
    await page.goto(blog);
    return {
      page,
      scryfall,
      errors,
      scripts,
      typed: page.locator('#typed'),
      linked: page.locator('#linked'),
    };
  }

  const styleOf = (locator, name) => locator.evaluate((node, key) => getComputedStyle(node)[key], name);

  test('shows decks in 55 kB, with their own look and shared look-ups', async ({ annotate }) => {
    const { page, scryfall, errors, scripts, typed, linked } = await open();
    await typed.getByRole('list', { name: 'Sideboard' }).getByRole('button', { name: '3 Negate' }).waitFor();
    await linked.getByRole('button', { name: '4 Shock' }).click();
    await linked.getByText('2 damage to anything.').last().waitFor();
    // Tests reach no pictures, so the cards are drawn, which is the most that a first load fetches.
    await linked.locator('[style*="image/svg+xml"]').waitFor();

    const bytes = (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
    await annotate(`${bytes} bytes in ${scripts.length} files`);
    expect(bytes).toBeLessThanOrEqual(55_000);
    expect(scryfall.requests.length).toBeLessThanOrEqual(2);
    expect(scryfall.requests.filter(({ status }) => status !== 200)).toEqual([]);

    const tab = typed.getByRole('tab', { name: 'Cards' });
    const look = ['color', 'fontSize', 'fontStyle', 'letterSpacing', 'textTransform'].map((name) =>
      styleOf(tab, name),
    );
    expect(await Promise.all(look)).toEqual(['rgb(1, 2, 3)', '14px', 'normal', 'normal', 'none']);
    expect(await page.evaluate(() => document.styleSheets.length)).toBe(1);
    expect(errors).toEqual([]);
  });

  test('follows its attributes and its text, and survives a move', async () => {
    const { page, errors, typed, linked } = await open();
    await linked.getByRole('button', { name: '8 Mountain' }).waitFor();
    await linked.evaluate((deck) => deck.setAttribute('src', '/blue.txt'));
    await linked.evaluate((deck) => deck.setAttribute('card', 'Opt'));
    await linked.locator('[aria-current=true]', { hasText: '4 Opt' }).waitFor();
    await typed.evaluate((deck) => (deck.textContent = '1 Sol Ring'));
    await typed.getByRole('button', { name: '1 Sol Ring' }).waitFor();

    await typed.evaluate((deck) => document.body.append(deck));
    expect(await styleOf(typed.getByRole('tab', { name: 'Cards' }), 'color')).toBe('rgb(1, 2, 3)');
    await page.getByRole('link', { name: 'the wizard' }).hover();
    await page
      .getByRole('tooltip')
      .getByRole('img', { name: /^Insectile/ })
      .hover();
    expect(errors).toEqual([]);
  });

  test('opens its other tabs, and offers lines that embed the deck again', async () => {
    const { page, errors, typed } = await open();
    await typed.getByRole('tab', { name: 'Primer' }).click();
    await page.getByText('Burn them.').waitFor();
    await typed.getByRole('tab', { name: 'Statistics' }).click();
    await typed.getByRole('img', { name: 'Mana value 1: 6 cards' }).waitFor();
    await typed.getByRole('tab', { name: 'Playtest' }).click();
    await typed.getByRole('button', { name: 'Keep' }).click();
    await typed.getByRole('button', { name: 'Next turn' }).waitFor();
    await typed.getByRole('tab', { name: 'Export' }).click();
    await typed.getByRole('button', { name: 'Embed this deck' }).click();
    pages['/pasted'] = await typed.getByLabel('The lines to paste').inputValue();

    await page.goto(`${blog}/pasted`);
    await page.getByRole('list', { name: 'Sideboard' }).getByRole('button', { name: '3 Negate' }).waitFor();
    expect(errors).toEqual([]);
  });

  test('shows the list inside it with scripts off', async () => {
    const { typed } = await open({ javaScriptEnabled: false });
    expect(await typed.getByText('4 Shock').isVisible()).toBe(true);
  });

  test('can be imported on a server, and served by the packed section', () => {
    writeFileSync(
      join(app, 'element.js'),
      `await import('@site/mtg-decks/element');
      const { getElementFiles } = await import('./node_modules/@site/mtg-decks/dist/elementFiles.js');
      console.log(Object.keys(await getElementFiles('served.js')).join());`,
    );
    expect(run('node element.js')).toMatch(/^served\.js,.*mtg-deck\/LICENCES\.txt/);
  });
});
