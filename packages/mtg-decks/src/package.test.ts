import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { testLaunchOptions } from '../../../tooling/browser.js';

const MAX_FIRST_LOAD_BYTES = 23_500;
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
    for (const name of readdirSync(join(installed, 'dist'))) {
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

  test('adds at most 23.5 kB gzipped to a first load', async ({ annotate }) => {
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
