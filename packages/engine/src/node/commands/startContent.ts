import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { openContentFolder } from '../content/contentFolder';
import { fileNameFor } from '@site/primitives/core';
import type { Started, Template } from '@site/primitives/node';

/** Writes a template's files, or nothing at all if any of them is there already. */
export async function startContent(folder: string, template: Template, title: string): Promise<Started> {
  const name = fileNameFor(title);
  if (!name) throw new Error(`"${title}" has no letters or digits to make a file name from.`);

  // With the private files, so that none is written over.
  const content = openContentFolder(folder, true);
  const started = template({ title, name, content });
  const [taken] = Object.keys(started.create).flatMap((path) => content.find(path) ?? []);
  if (taken)
    throw new Error(
      `${join(folder, taken.path)} already exists, so nothing was written. Choose another title.`,
    );

  for (const [path, text] of Object.entries(started.create)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text, { flag: 'wx' });
  }
  for (const [path, text] of Object.entries(started.extend ?? {})) {
    await writeFile(join(folder, `${path}.tmp`), text);
    await rename(join(folder, `${path}.tmp`), join(folder, path));
  }
  return started;
}
