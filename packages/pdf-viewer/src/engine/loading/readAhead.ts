import { CHUNK_SIZE, streamRange, tailStart, type FileStart } from './fetchPdf';

/** How far into a file to read unasked. Most files keep their first pages and shared resources there. */
const MAX_BYTES = 8 * CHUNK_SIZE;
/** A range that starts further ahead than this comes sooner by a request of its own. */
const MAX_WAIT_BYTES = 2 * CHUNK_SIZE;

/**
 * Reads on from the first chunk while pdf.js is starting and the line is idle, which spares it round trips.
 * It gives up the line as soon as pdf.js wants anything else.
 */
export class ReadAhead {
  readonly #bytes: Uint8Array;
  readonly #length: number;
  readonly #stopper = new AbortController();
  #filled: number;
  /** Resolves to whether more has arrived. */
  #nextPiece = Promise.resolve(false);

  constructor({ bytes, length }: FileStart) {
    this.#bytes = new Uint8Array(Math.max(Math.min(MAX_BYTES, tailStart(length)), bytes.length));
    this.#bytes.set(bytes);
    this.#filled = bytes.length;
    this.#length = length;
  }

  /** A copy of the whole chunks that have arrived, from the start of the file. */
  get arrived(): Uint8Array {
    return this.#bytes.slice(0, this.#filled - (this.#filled % CHUNK_SIZE));
  }

  start(url: string, signal: AbortSignal): void {
    const range = { begin: this.#filled, end: this.#bytes.length, length: this.#length };
    if (range.begin === range.end || this.#stopper.signal.aborted) return;
    const pieces = streamRange(url, AbortSignal.any([signal, this.#stopper.signal]), range);
    this.#readNext(pieces.then((stream) => stream.getReader()));
  }

  /** Undefined if the range needs a request of its own. */
  async take(begin: number, end: number): Promise<Uint8Array | undefined> {
    const isOnItsWay = end <= this.#bytes.length && begin <= this.#filled + MAX_WAIT_BYTES;
    while (isOnItsWay && this.#filled < end) if (!(await this.#nextPiece)) break;
    if (end <= this.#filled) return this.#bytes.slice(begin, end);
    this.#stopper.abort();
    return undefined;
  }

  #readNext(reader: Promise<ReadableStreamDefaultReader<Uint8Array>>): void {
    const read = async (): Promise<boolean> => {
      const { value } = await (await reader).read();
      if (!value) return false;
      this.#bytes.set(value, this.#filled);
      this.#filled += value.length;
      this.#readNext(reader);
      return true;
    };
    // A failure is reported by the request that is then made for what is missing.
    this.#nextPiece = read().catch(() => false);
  }
}
