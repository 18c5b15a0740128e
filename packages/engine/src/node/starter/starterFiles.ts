import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../cache/fingerprint';
import { walkFolder } from '../content/walkFolder';

/** In the content folder. It holds `files.json`, and the files that take the place of the starter's. */
export const STARTER_FOLDER = '.starter';

export interface StarterList {
  version: 1;
  /** The fingerprint of each file, by its path in the content folder. */
  files: Record<string, string>;
}

/** The same however git has ended the file's lines. */
function starterFingerprint(path: string): string {
  return fingerprint([readFileSync(path, 'latin1').replaceAll('\r\n', '\n')]);
}

/** The list for a content folder that is all starter content. */
export function listStarter(folder: string): StarterList {
  const paths = walkFolder(folder)
    .map(({ path }) => path)
    .sort();
  return {
    version: 1,
    files: Object.fromEntries(paths.map((path) => [path, starterFingerprint(join(folder, path))])),
  };
}

/** The starter's files that are still there. Those that the owner has changed are the owner's. */
export function findStarterFiles(folder: string): { untouched: string[]; changed: string[] } {
  const listPath = join(folder, STARTER_FOLDER, 'files.json');
  const { files = {} } = existsSync(listPath)
    ? (JSON.parse(readFileSync(listPath, 'utf8')) as StarterList)
    : {};
  const present = walkFolder(folder).flatMap(({ path, failure }) =>
    !failure && Object.hasOwn(files, path) ? path : [],
  );
  const untouched = present.filter((path) => starterFingerprint(join(folder, path)) === files[path]);
  return { untouched, changed: present.filter((path) => !untouched.includes(path)) };
}
