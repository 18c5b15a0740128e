import { constants, copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@site/primitives/core';
import writeFileAtomic from 'write-file-atomic';
import type { SiteConfig } from '../..';
import { walkFolder } from '../content/walkFolder';
import { removeWithEmptyFolders } from '../removeWithEmptyFolders';
import type { BuildSettings } from '../settings';
import { collectSite } from '../site/collectSite';
import { findStarterFiles, STARTER_FOLDER } from './starterFiles';
import { withoutEntries } from './withoutEntries';

function keepCopy(path: string): string {
  let copy = `${path}.bak`;
  for (let number = 2; existsSync(copy); number++) copy = `${path}.${number}.bak`;
  copyFileSync(path, copy, constants.COPYFILE_EXCL);
  return copy;
}

/**
 * Removes the starter's untouched files. Its lists that the owner has changed lose only the entries that then
 * lead nowhere. Returns the copies that were kept of those lists.
 */
export async function removeStarter(config: SiteConfig, settings: BuildSettings): Promise<string[]> {
  const folder = settings.contentFolder;
  const { untouched, changed } = findStarterFiles(folder);
  const lists = changed.filter((path) => /\.ya?ml$/.test(path));
  const findProblems = async (): Promise<{ file: string; line: number; message: string }[]> =>
    lists.length > 0 ? (await collectSite(config, settings)).problems : [];
  const known = new Set((await findProblems()).map(({ file, line }) => `${file}:${line}`));

  const blanks = join(folder, STARTER_FOLDER, 'blank');
  const replaced = new Set(walkFolder(blanks).map(({ path }) => path));
  for (const path of untouched) {
    if (replaced.has(path)) copyFileSync(join(blanks, path), join(folder, path));
    else removeWithEmptyFolders(folder, `/${path}`);
  }

  const caused = (await findProblems()).filter(({ file, line }) => !known.has(`${file}:${line}`));
  const copies = lists.flatMap((list) => {
    const lines = caused.filter(({ file }) => file === list).map(({ line }) => line);
    if (lines.length === 0) return [];
    const path = join(folder, list);
    const copy = keepCopy(path);
    writeFileAtomic.sync(path, withoutEntries(decodeText(readFileSync(path)), lines));
    return copy;
  });
  rmSync(join(folder, STARTER_FOLDER), { recursive: true, force: true });
  return copies;
}
