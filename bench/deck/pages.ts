import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { workspaceSource } from '../../tooling/vite';
import { BENCH_FOLDER, installPeers } from '../support/peers';

const OUT = join(BENCH_FOLDER, 'deck');

// It shows no picture until a name is hovered, so the first is hovered the moment that it is drawn.
const SHOW_SEER = `root.innerHTML = '<h1>A deck</h1>';
showDeck = () => {
  root.insertAdjacentHTML('beforeend', '<deck-list src="deck.txt"></deck-list>');
  const view = root.lastChild.shadowRoot;
  new MutationObserver((_, observer) => {
    if (view.querySelector('[part=link]')?.dispatchEvent(new MouseEvent('mouseenter'))) observer.disconnect();
  }).observe(view, { childList: true, subtree: true });
}`;

const page = (scripts: string): string =>
  `<!doctype html><meta charset="utf-8"><div id="root"></div>${scripts}`;

/** Builds `ours.html` and `seer.html`. Each loads its code and draws a heading, and shows `deck.txt` when `showDeck` is called. */
export async function buildPages(listFile: string): Promise<string> {
  await build({
    root: import.meta.dirname,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [workspaceSource(), react()],
    build: {
      outDir: OUT,
      emptyOutDir: true,
      rolldownOptions: {
        input: join(import.meta.dirname, 'showDeck.tsx'),
        output: { entryFileNames: 'ours.js' },
      },
    },
  });
  const peers = installPeers('deck', { 'mtg-card-seer': '2.0.2' });
  copyFileSync(join(peers, 'node_modules/mtg-card-seer/dist/main.bundle.js'), join(OUT, 'seer.js'));

  writeFileSync(join(OUT, 'deck.txt'), readFileSync(listFile));
  writeFileSync(join(OUT, 'ours.html'), page('<script type="module" src="ours.js"></script>'));
  writeFileSync(join(OUT, 'seer.html'), page(`<script src="seer.js"></script><script>${SHOW_SEER}</script>`));
  return OUT;
}
