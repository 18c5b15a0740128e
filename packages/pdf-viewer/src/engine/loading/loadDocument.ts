import type { PDFDataRangeTransport, PDFDocumentLoadingTask, PDFDocumentProxy } from 'pdfjs-dist';
import { ASSET_NAMES } from '../../core/assetNames';
import { onAbort } from '../lifetime';
import { CHUNK_SIZE, fetchStart, type ProgressListener } from './fetchPdf';
import { loadCore, type PdfjsCore } from './loadPdfjs';
import { createRangeTransport } from './rangeTransport';
import { leaseWorker } from './sharedWorker';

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

type Contents = { data: Uint8Array } | { range: PDFDataRangeTransport };

/** Starts on the file. The result hands it to pdf.js, once that has arrived too. */
async function startReading(options: LoadOptions): Promise<(core: PdfjsCore) => Contents> {
  const { source, signal, onProgress } = options;
  if (typeof source !== 'string') {
    const data = new Uint8Array(await source.arrayBuffer());
    return () => ({ data });
  }
  const start = await fetchStart(source, signal, onProgress);
  if (start.bytes.length === start.length) return () => ({ data: start.bytes });
  return (core) => ({ range: createRangeTransport(core, { ...options, url: source, start }) });
}

export async function loadDocument(options: LoadOptions): Promise<PDFDocumentProxy> {
  const { assetsUrl, signal, onPassword } = options;
  const worker = leaseWorker(assetsUrl);
  const opened: { task?: PDFDocumentLoadingTask } = {};
  onAbort(signal, () => void Promise.resolve(opened.task?.destroy()).then(worker.release, worker.release));

  const [core, contents] = await Promise.all([loadCore(), startReading(options), worker.started]);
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
