import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Asset } from '../site/types';

/** Makes and writes the files a few at a time, so that memory does not grow with the content. */
export async function writeFiles(folder: string, files: Asset[]): Promise<void> {
  const queue = files.values();
  async function work(): Promise<void> {
    for (const file of queue) {
      const path = join(folder, file.path);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(path, await file.bytes());
      } catch (cause) {
        throw new Error(`${file.path} could not be made: ${(cause as Error).message}`, { cause });
      }
    }
  }
  const results = await Promise.allSettled(Array.from({ length: availableParallelism() + 1 }, work));
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}

/** Fills a folder afresh. If that fails, the folder stays as it was. */
export async function replaceFolder(folder: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${folder}.draft`;
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  await remove(draft);
  try {
    await fill(draft);
    await remove(folder);
    await rename(draft, folder);
  } finally {
    await remove(draft);
  }
}
