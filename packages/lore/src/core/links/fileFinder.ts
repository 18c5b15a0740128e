import { groupBy } from '@site/primitives/core';
import { folderOf, sharedSteps, stepsOf, withoutNoteExtension } from '../paths';
import { slugify } from '../slug';

/** Each gives the files that a link may mean, best first. There are several only if the choice is unsafe. */
export interface FileFinder<File> {
  /** By name or path, in any letter case, as Obsidian does. */
  exactly: (written: string, from?: string) => File[];
  /** The same, ignoring accents, spaces and punctuation. */
  loosely: (written: string, from?: string) => File[];
  /** By a path that starts above the root, as when one folder of a vault was copied. */
  fromAbove: (written: string) => File[];
}

type Key = (name: string) => string;

const exactKey: Key = (name) => name.normalize().toLowerCase();
const looseKey: Key = (name) => slugify(name).replaceAll('-', '');
const keysOf = (path: string, key: Key): string[] => stepsOf(withoutNoteExtension(path)).map(key);

function createSearch<File extends { path: string }>(
  files: File[],
  root: string,
  key: Key,
): FileFinder<File>['exactly'] {
  const listed = files.map((file) => ({ file, steps: keysOf(file.path, key) }));
  const byPath = groupBy(listed, ({ steps }) => [steps.join('/')]);
  const byEnding = groupBy(listed, ({ steps }) => steps.map((_, start) => steps.slice(start).join('/')));
  const at = (path: string): File[] => byPath.get(keysOf(path, key).join('/'))?.map(({ file }) => file) ?? [];

  return (written, from = `${root}/`) => {
    const beside = written.startsWith('/') ? [] : at(`${folderOf(from)}/${written}`);
    if (/^\.\.?[/\\]/.test(written)) return beside;
    const direct = [...new Set([...beside, ...at(`${root}/${written}`)])];
    if (direct.length > 0) return direct;

    const here = keysOf(folderOf(from), key);
    const ranked = (byEnding.get(keysOf(written, key).join('/')) ?? [])
      .map(({ file, steps }) => ({ file, shared: sharedSteps(here, steps) }))
      .sort((a, b) => b.shared - a.shared || a.file.path.length - b.file.path.length);
    return ranked.filter(({ shared }) => shared === ranked[0]?.shared).map(({ file }) => file);
  };
}

/** Finds the files under `root`. `allWritten` gives every path that links use, which shows where the vault began. */
export function createFileFinder<File extends { path: string }>(
  files: File[],
  root: string,
  allWritten: () => string[],
): FileFinder<File> {
  const exactly = createSearch(files, root, exactKey);

  /** The longest ending of a path that is a file's whole path from the root, and what comes before it. */
  function split(written: string): { above: string; isNameAlone: boolean; file: File } | undefined {
    const steps = stepsOf(written);
    const rootDepth = stepsOf(root).length;
    for (let start = 0; start < steps.length; start++) {
      const length = steps.length - start;
      const [file] = exactly(`/${steps.slice(start).join('/')}`);
      if (!file || stepsOf(file.path).length !== rootDepth + length) continue;
      return { above: exactKey(steps.slice(0, start).join('/')), isNameAlone: length === 1, file };
    }
    return undefined;
  }

  let knownAbove: Set<string> | undefined;
  function fromAbove(written: string): File[] {
    const found = split(written);
    if (!found) return [];
    if (!found.isNameAlone || written !== withoutNoteExtension(written)) return [found.file];
    // `Gods/Overview` is not the root's `Overview` if other links show that the root was called `Places`.
    knownAbove ??= new Set(
      allWritten()
        .filter((path) => /^[^.].*\//.test(path))
        .map(split)
        .flatMap((other) => (other && !other.isNameAlone ? [other.above] : [])),
    );
    return knownAbove.size === 0 || knownAbove.has(found.above) ? [found.file] : [];
  }

  return { exactly, loosely: createSearch(files, root, looseKey), fromAbove };
}
