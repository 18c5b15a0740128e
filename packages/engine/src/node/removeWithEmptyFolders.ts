import { existsSync, lstatSync, rmdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';

export function isFile(path: string): boolean {
  return existsSync(path) && !lstatSync(path).isDirectory();
}

/** Removes a file, at a path such as `/a/b.txt` in `folder`, and the folders that this leaves empty. */
export function removeWithEmptyFolders(folder: string, path: string): void {
  if (isFile(join(folder, path))) rmSync(join(folder, path));
  try {
    for (let parent = posix.dirname(path); parent !== '/'; parent = posix.dirname(parent))
      rmdirSync(join(folder, parent));
  } catch {
    // It holds something else.
  }
}
