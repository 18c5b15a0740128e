import { withChunkTimeout } from '@site/primitives/core';
import type { PDFWorker } from 'pdfjs-dist';
import { LoadFailure } from './LoadFailure';
import { workerUrls, type PdfjsCore } from './loadPdfjs';

interface SharedWorker {
  thread: Worker;
  started: Promise<void>;
  connection?: PDFWorker;
  users: number;
}

interface WorkerLease {
  /** Rejects if the worker's script cannot be fetched. */
  started: Promise<void>;
  connect: (core: PdfjsCore) => PDFWorker;
  release: () => void;
}

/** A render can be abandoned, leaving nobody to claim the worker that it started. */
const CLAIM_TIME = 10_000;

let current: SharedWorker | undefined;

function stop(worker: SharedWorker): void {
  if (current === worker) current = undefined;
  worker.connection?.destroy();
  worker.thread.terminate();
}

function start(assetsUrl: string): SharedWorker {
  const urls = workerUrls(assetsUrl);
  const nextThread = (): Worker => new Worker(urls.shift() ?? '', { type: 'module' });

  const untilStarted = (thread: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      thread.onmessage = () => {
        thread.onmessage = thread.onerror = null;
        resolve();
      };
      thread.onerror = () => {
        thread.terminate();
        if (urls.length > 0 && current === worker)
          return resolve(untilStarted((worker.thread = nextThread())));
        reject(new Error('No worker could be started.'));
      };
    });

  const thread = nextThread();
  const started = withChunkTimeout(untilStarted(thread)).catch(() => {
    stop(worker);
    throw LoadFailure.noReader();
  });
  const worker: SharedWorker = { thread, started, users: 0 };
  return worker;
}

export function startWorkerEarly(assetsUrl: string): Promise<void> {
  const worker = (current ??= start(assetsUrl));
  setTimeout(() => worker.users === 0 && stop(worker), CLAIM_TIME);
  return worker.started;
}

/**
 * One worker serves every open document and stops with the last. It is started here, not by pdf.js, so
 * that its script is fetched alongside pdf.js's own instead of after it.
 */
export function leaseWorker(assetsUrl: string): WorkerLease {
  const worker = (current ??= start(assetsUrl));
  worker.users += 1;
  return {
    started: worker.started,
    connect: ({ PDFWorker, VerbosityLevel }) =>
      (worker.connection ??= PDFWorker.create({ port: worker.thread, verbosity: VerbosityLevel.ERRORS })),
    release() {
      worker.users -= 1;
      // Waits a turn, since a document that replaces this one is about to ask for the worker.
      setTimeout(() => worker.users === 0 && stop(worker));
    },
  };
}
