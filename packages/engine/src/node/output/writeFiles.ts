import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import type { Asset } from '@site/primitives/node';

/** Makes and writes the files a few at a time, so that memory does not grow with the content. */
export async function writeFiles(folder: string, files: Asset[], onWritten?: () => void): Promise<void> {
  const queue = files.values();
  async function work(): Promise<void> {
    for (const file of queue) {
      const path = join(folder, file.path);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(path, await file.bytes());
        onWritten?.();
      } catch (cause) {
        throw new Error(`${file.path} could not be made: ${(cause as Error).message}`, { cause });
      }
    }
  }
  const results = await Promise.allSettled(Array.from({ length: availableParallelism() + 1 }, work));
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}
