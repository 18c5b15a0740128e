import type { Asset } from '@site/primitives/node';
import type { Draft } from './outputFolder';

export interface OutputFile extends Asset {
  /** A second path with the same bytes. */
  alsoAt?: string;
}

/** A picture's versions wait for one drawing, so it takes this many files to keep the cores busy. */
const AT_ONCE = 16;

/** Makes and writes the files a few at a time from each queue, so that memory does not grow with the content. */
export async function writeFiles(
  draft: Draft,
  queues: OutputFile[][],
  onWritten?: (file: OutputFile, bytes: Buffer) => void,
): Promise<void> {
  async function work(queue: Iterable<OutputFile>): Promise<void> {
    for (const file of queue) {
      try {
        const made = await file.bytes();
        const bytes = Buffer.isBuffer(made) ? made : Buffer.from(made);
        draft.write(file.path, bytes);
        if (file.alsoAt) draft.write(file.alsoAt, bytes);
        onWritten?.(file, bytes);
      } catch (cause) {
        throw new Error(`${file.path} could not be made: ${(cause as Error).message}`, { cause });
      }
      // Without a turn of the event loop, a run of cached files would not hear Ctrl-C.
      await new Promise(setImmediate);
    }
  }
  const results = await Promise.allSettled(
    queues.flatMap((files) => Array<Iterable<OutputFile>>(AT_ONCE).fill(files.values()).map(work)),
  );
  const failure = results.find((result) => result.status === 'rejected');
  if (failure) throw failure.reason;
}
