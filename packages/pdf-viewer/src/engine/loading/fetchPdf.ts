import { LoadFailure } from './LoadFailure';

export const CHUNK_SIZE = 65_536;

/** The start of a file, or all of it when `bytes` is `length` long. */
export interface FileStart {
  bytes: Uint8Array;
  length: number;
  /** The last chunk, asked for early because a PDF's index is there. Undefined if that failed. */
  tail?: Promise<Uint8Array | undefined>;
}

/** Bytes `begin` up to `end` of a file that was `length` long when it was opened. */
interface Range {
  begin: number;
  end: number;
  length: number;
}

/** `percent` is undefined when the server does not say how long the file is. */
export type ProgressListener = (percent: number | undefined) => void;

async function request(url: string, signal: AbortSignal, range?: string): Promise<Response> {
  const response = await fetch(url, { signal, headers: range ? { Range: `bytes=${range}` } : {} });
  if (response.status === 404 || response.status === 410) throw LoadFailure.notFound();
  // 416 is how a range of an empty file is refused, which the caller deals with.
  if (response.ok || response.status === 416) return response;
  throw new LoadFailure(`The server answered with error ${response.status}.`);
}

/** The whole file's length, if this response is a usable part of it. */
function lengthBehind({ status, headers }: Response): number | undefined {
  const length = /\/(\d+)$/.exec(headers.get('Content-Range') ?? '')?.[1];
  return status === 206 && length && !headers.has('Content-Encoding') ? Number(length) : undefined;
}

async function requestStart(url: string, signal: AbortSignal): Promise<Response> {
  try {
    const response = await request(url, signal, `0-${CHUNK_SIZE - 1}`);
    if (response.status === 200 || lengthBehind(response) !== undefined) return response;
  } catch (error) {
    // A browser refuses a compressed answer to a range, and reports it as a network failure.
    if (!(error instanceof TypeError)) throw error;
  }
  return request(url, signal);
}

async function readBody(
  response: Response,
  length: number,
  onProgress: ProgressListener,
): Promise<Uint8Array> {
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      loaded += chunk.length;
      onProgress(loaded <= length ? Math.floor((100 * loaded) / length) : undefined);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

function fetchTail(url: string, signal: AbortSignal, length: number): FileStart['tail'] {
  return fetchRange(url, signal, { begin: tailStart(length), end: length, length }).catch(() => undefined);
}

export function tailStart(length: number): number {
  return Math.floor((length - 1) / CHUNK_SIZE) * CHUNK_SIZE;
}

/** Hosts of single-page apps answer every unknown address with their home page. */
function isWebPage(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  return /^\s*</.test(start) && !start.includes('%PDF-');
}

/** Fetches the first chunk, or the whole file from a server that does not serve ranges. */
export async function fetchStart(
  url: string,
  signal: AbortSignal,
  onProgress: ProgressListener,
): Promise<FileStart> {
  try {
    const response = await requestStart(url, signal);
    const length = lengthBehind(response);
    const tail = length && length > CHUNK_SIZE ? fetchTail(url, signal, length) : undefined;
    const isCompressed = response.headers.has('Content-Encoding');
    const expected = length ?? (isCompressed ? 0 : Number(response.headers.get('Content-Length')));
    const bytes = await readBody(response, expected, onProgress);
    if (isWebPage(bytes)) throw LoadFailure.notFound();
    return { bytes, length: length ?? bytes.length, tail };
  } catch (error) {
    throw error instanceof TypeError ? LoadFailure.offline() : error;
  }
}

export async function fetchRange(
  url: string,
  signal: AbortSignal,
  { begin, end, length }: Range,
): Promise<Uint8Array> {
  const response = await request(url, signal, `${begin}-${end - 1}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  if (lengthBehind(response) === length) return bytes;
  // A cache that holds the whole file may answer with all of it.
  if (response.status === 200 && bytes.length === length) return bytes.slice(begin, end);
  throw new LoadFailure('The file has changed since it was opened.');
}
