import type { PDFDataRangeTransport, PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist';
import { ASSET_NAMES } from '../../core/assetNames';
import { onAbort } from '../lifetime';
import { CHUNK_SIZE, fetchStart, type ProgressListener } from './fetchPdf';
import { loadCore, loadViewer, type PdfjsCore } from './loadPdfjs';
import { createRangeTransport } from './rangeTransport';
import { ReadAhead } from './readAhead';
import { leaseWorker, type WorkerLease } from './sharedWorker';

/** An address, or a file from the reader's own device. */
export type PdfSource = string | File;

export interface PasswordRequest {
  wasWrong: boolean;
  submit: (password: string) => void;
  cancel: () => void;
}

export interface LoadOptions {
  source: PdfSource;
  /** Absolute, and ending in a slash. */
  assetsUrl: string;
  /** Closes the document. */
  signal: AbortSignal;
  onProgress: ProgressListener;
  onPassword: (request: PasswordRequest) => void;
  onInterrupted: () => Promise<void>;
  onFailure: (error: unknown) => void;
}

/** How long, in ms, pdf.js's core and viewer take to arrive on a quick line. */
const QUICK_LINE_TIME = 750;

type Contents = { data: Uint8Array } | { range: PDFDataRangeTransport };

/** On a quick line the viewer is the last of pdf.js to arrive. On a slow one the worker is still coming. */
async function scriptsArrived(worker: WorkerLease): Promise<void> {
  const startTime = performance.now();
  await loadViewer();
  if (performance.now() - startTime > QUICK_LINE_TIME) await worker.started;
}

/** Starts on the file. The result hands pdf.js whatever has arrived by the time that it is ready. */
async function startReading(
  options: LoadOptions,
  worker: WorkerLease,
): Promise<(core: PdfjsCore) => Contents> {
  const { source, signal, onProgress } = options;
  if (typeof source !== 'string') {
    const data = new Uint8Array(await source.arrayBuffer());
    return () => ({ data });
  }
  const start = await fetchStart(source, signal, onProgress);
  if (start.bytes.length === start.length) return () => ({ data: start.bytes });

  const ahead = new ReadAhead(start);
  scriptsArrived(worker).then(
    () => ahead.start(source, signal),
    () => undefined,
  );
  return (core) => ({ range: createRangeTransport(core, { ...options, url: source, start, ahead }) });
}

export async function loadDocument(options: LoadOptions): Promise<PDFDocumentProxy> {
  const { assetsUrl, signal, onPassword } = options;
  const worker = leaseWorker(assetsUrl);
  const opened: { task?: PDFDocumentLoadingTask } = {};
  onAbort(signal, () => void Promise.resolve(opened.task?.destroy()).then(worker.release, worker.release));

  const [core, contents] = await Promise.all([loadCore(), startReading(options, worker), worker.started]);
  signal.throwIfAborted();

  const task = core.getDocument({
    ...contents(core),
    worker: worker.connect(core),
    rangeChunkSize: CHUNK_SIZE,
    // Together these keep pdf.js to the parts of the file that are on show.
    disableStream: true,
    disableAutoFetch: true,
    cMapUrl: assetsUrl + ASSET_NAMES.cmaps,
    standardFontDataUrl: assetsUrl + ASSET_NAMES.fonts,
    wasmUrl: assetsUrl + ASSET_NAMES.wasm,
    iccUrl: assetsUrl + ASSET_NAMES.colourProfiles,
    verbosity: core.VerbosityLevel.ERRORS,
  });
  opened.task = task;
  task.onPassword = (answer: (password: string | Error) => void, reason: number) =>
    onPassword({
      wasWrong: reason === core.PasswordResponses.INCORRECT_PASSWORD,
      submit: answer,
      cancel: () => answer(new Error('Cancelled')),
    });
  return task.promise;
}
