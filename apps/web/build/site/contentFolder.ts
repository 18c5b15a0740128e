import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { ContentFile, ContentFolder } from './types';

const LITTER = /^[.~#]|~$|\.(sw[a-p]|tmp|bak|orig|crdownload)$|^(thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;

function isLitter(name: string): boolean {
  return LITTER.test(name);
}

function fileAt(root: string, diskPath: string): ContentFile {
  // macOS stores accents decomposed, and addresses are typed composed.
  const path = diskPath.normalize('NFC');
  const { name, ext } = posix.parse(path);
  return {
    path,
    name,
    extension: ext.slice(1).toLowerCase(),
    read: () => readFileSync(join(root, diskPath)),
  };
}

function walk(root: string, folder: string): ContentFile[] {
  return readdirSync(join(root, folder))
    .filter((name) => !isLitter(name))
    .flatMap((name) => {
      const path = posix.join(folder, name);
      const stats = statSync(join(root, path), { throwIfNoEntry: false });
      if (!stats) return [];
      return stats.isDirectory() ? walk(root, path) : [fileAt(root, path)];
    });
}

const keyOf = (path: string): string =>
  posix.normalize(path.replaceAll('\\', '/')).normalize('NFC').toLowerCase();

export interface OpenedContent extends ContentFolder {
  /** Pairs of files that some systems would take for one, as their names differ only in case. */
  clashes: [ContentFile, ContentFile][];
}

export function openContentFolder(root: string): OpenedContent {
  const byKey = new Map<string, ContentFile>();
  const clashes: OpenedContent['clashes'] = [];
  for (const file of walk(root, '').sort((a, b) =>
    a.path.localeCompare(b.path, 'en', { caseFirst: 'upper' }),
  )) {
    const earlier = byKey.get(keyOf(file.path));
    if (earlier) clashes.push([earlier, file]);
    else byKey.set(keyOf(file.path), file);
  }

  /** Each file under a folder, with the parts of its path from there. */
  function under(folder: string): { file: ContentFile; parts: string[] }[] {
    const prefix = keyOf(`${folder}/`).replace(/^\.?\//, '');
    const depth = prefix.split('/').length - 1;
    return [...byKey]
      .filter(([key]) => key.startsWith(prefix))
      .map(([, file]) => ({ file, parts: file.path.split('/').slice(depth) }));
  }

  return {
    clashes,
    find: (path) => byKey.get(keyOf(path)),
    files: (folder, extensions) =>
      under(folder)
        .filter(({ file, parts }) => parts.length === 1 && (extensions?.includes(file.extension) ?? true))
        .map(({ file }) => file),
    folders: (folder) => [...new Set(under(folder).flatMap(({ parts }) => parts.slice(0, -1).slice(0, 1)))],
  };
}
