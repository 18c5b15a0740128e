import type { PDFDataRangeTransport } from 'pdfjs-dist';
import { fetchRange, tailStart, type FileStart, type ProgressListener } from './fetchPdf';
import { LoadFailure } from './LoadFailure';
import type { PdfjsCore } from './loadPdfjs';

interface RangeOptions {
  url: string;
  start: FileStart;
  signal: AbortSignal;
  onProgress: ProgressListener;
  /** The network failed. Resolves when it is worth asking again. */
  onInterrupted: () => Promise<void>;
  /** The server no longer has this file. */
  onFailure: (failure: LoadFailure) => void;
}

/**
 * Gives pdf.js the ranges it asks for. Its own loader starts to download the whole file just to read the
 * headers, and leaves a page blank for good if one request fails.
 */
export function createRangeTransport(core: PdfjsCore, options: RangeOptions): PDFDataRangeTransport {
  const { url, start, signal, onProgress, onInterrupted, onFailure } = options;
  const { bytes, length } = start;
  let loaded = bytes.length;
  const transport = new core.PDFDataRangeTransport(length, bytes, true);

  async function deliver(begin: number, end: number): Promise<void> {
    const early = begin === tailStart(length) ? (await start.tail)?.slice() : undefined;
    const outcome =
      early ?? (await fetchRange(url, signal, { begin, end, length }).catch((error: Error) => error));
    if (signal.aborted) return;
    if (outcome instanceof LoadFailure) return onFailure(outcome);
    if (outcome instanceof Error) return onInterrupted().then(() => deliver(begin, end));
    loaded += outcome.length;
    onProgress(Math.min(Math.floor((100 * loaded) / length), 100));
    transport.onDataRange(begin, outcome);
  }

  transport.requestDataRange = (begin, end) => void deliver(begin, end);
  return transport;
}
