import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Measurement } from '../measurement';
import { buildSite } from '../support/buildSite';
import { mediansOf } from '../support/medians';
import { BENCH_FOLDER, installPeers } from '../support/peers';
import { writeNotes } from './largeContent';

const ROUNDS = 3;
const ASTRO = '5.18.0';

const SETTINGS =
  'title: Notes\ndescription: Notes.\nhome:\n  heading: Notes\nsidebar:\n  title: Notes\n  entries:\n';

const ASTRO_FILES = {
  'content.config.ts': `import { defineCollection } from 'astro:content';
import { glob } from 'astro/loaders';
export const collections = { notes: defineCollection({ loader: glob({ pattern: '*.md', base: 'src/notes' }) }) };`,
  'pages/[id].astro': `---
import { getCollection, render } from 'astro:content';
export const getStaticPaths = async () =>
  (await getCollection('notes')).map((note) => ({ params: { id: note.id }, props: { note } }));
const { note } = Astro.props;
const { Content } = await render(note);
---
<html><head><title>{note.data.title}</title></head><body><h1>{note.data.title}</h1><Content /></body></html>`,
};

function remove(folder: string, names: string[]): void {
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
}

/** Both start each round with no output and nothing kept of the notes. Our code is already compiled. */
export async function benchmarkNotes(): Promise<Measurement[]> {
  const content = join(BENCH_FOLDER, 'notes-content');
  writeNotes(join(content, 'lore'));
  writeFileSync(join(content, 'site.yaml'), SETTINGS);
  buildSite('notes', { content });

  const project = installPeers('astro', { astro: ASTRO });
  writeNotes(join(project, 'src/notes'));
  mkdirSync(join(project, 'src/pages'), { recursive: true });
  for (const [path, text] of Object.entries(ASTRO_FILES)) writeFileSync(join(project, 'src', path), text);

  const { ours, astro } = await mediansOf(ROUNDS, {
    async ours() {
      remove(BENCH_FOLDER, ['notes']);
      return buildSite('notes', { content }).seconds;
    },
    async astro() {
      remove(project, ['dist', '.astro', 'node_modules/.astro']);
      const started = performance.now();
      const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
      execFileSync(process.execPath, ['node_modules/astro/astro.js', 'build', '--silent'], {
        cwd: project,
        env,
      });
      return (performance.now() - started) / 1000;
    },
  });
  return [
    {
      what: 'Build of 1,000 Markdown notes',
      measured: `${ours.toFixed(1)} s; Astro ${ASTRO} ${astro.toFixed(1)} s`,
    },
  ];
}
