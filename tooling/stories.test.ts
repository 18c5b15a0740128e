import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCsf } from 'storybook/internal/csf-tools';
import { expect, test } from 'vitest';

const PACKAGES = join(import.meta.dirname, '../packages');
const FOLDERS = { 'mtg-decks': 'Decks', 'pdf-viewer': 'Reader' };

const files = readdirSync(PACKAGES).flatMap((name) =>
  readdirSync(join(PACKAGES, name, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.stories.tsx'))
    .map((file) => [name, file]),
);

test.each(files)('%s: %s is in its package’s folder, and starts with a still story', (name, file) => {
  const source = readFileSync(join(PACKAGES, name, 'src', file), 'utf8');
  const { meta, indexInputs } = loadCsf(source, { fileName: file, makeTitle: (title) => title }).parse();
  expect(meta.title.split('/')[0]).toBe(FOLDERS[name] ?? name[0].toUpperCase() + name.slice(1));
  expect(meta.component, 'Controls are made from the component’s props').toBeDefined();
  expect(indexInputs[0].tags, 'Put a story with no `play` first').not.toContain('play-fn');
});
