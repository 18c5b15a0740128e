import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tempFolder } from '../testing/tempFolder';
import { replaceFolder, writeFiles } from './writeFiles';

const page = { path: '/new.html', bytes: () => 'new' };

it('leaves nothing of the last build', async () => {
  const out = join(tempFolder({ 'dist/old.html': 'old' }), 'dist');
  await replaceFolder(out, (draft) => writeFiles(draft, [page]));
  expect(readdirSync(out)).toEqual(['new.html']);
});

it('keeps the last build whole when a file cannot be made, and names that file', async () => {
  const parent = tempFolder({ 'dist/old.html': 'old' });
  const broken = { path: '/map.png', bytes: () => Promise.reject(new Error('No ink')) };
  await expect(
    replaceFolder(join(parent, 'dist'), (draft) => writeFiles(draft, [page, broken])),
  ).rejects.toThrow('/map.png could not be made: No ink');
  expect(readdirSync(parent, { recursive: true })).toEqual(['dist', join('dist', 'old.html')]);
});
