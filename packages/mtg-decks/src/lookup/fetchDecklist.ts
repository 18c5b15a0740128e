import type { Decklist } from '../core/decklist/decklist';
import { MAX_BYTES, parseDecklist } from '../core/decklist/parseDecklist';

const TIMEOUT_MS = 30_000;

/** Stops just past the parser's limit, so that a huge file is refused without being downloaded. */
async function readBytes({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const bytes = new Uint8Array(MAX_BYTES + 1);
  let length = 0;
  while (reader && length < bytes.length) {
    const { value } = await reader.read();
    if (!value) break;
    bytes.set(value.subarray(0, bytes.length - length), length);
    length += value.length;
  }
  void reader?.cancel();
  return bytes.subarray(0, length);
}

async function download(src: string): Promise<Decklist> {
  const response = await fetch(src, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`, { cause: response.status });
  return parseDecklist(await readBytes(response));
}

const downloads = new Map<string, Promise<Decklist>>();

/** Starts a download, and keeps it for `fetchDecklist`. It may be called again, as a render may be. */
export function prefetchDecklist(src: string): Promise<Decklist> {
  const deck = downloads.get(src) ?? download(src);
  downloads.set(src, deck);
  // A failure is for `fetchDecklist` to report.
  deck.catch(() => undefined);
  return deck;
}

/** Calls that overlap, as they do in React's strict mode, share one download. */
export function fetchDecklist(src: string): Promise<Decklist> {
  return prefetchDecklist(src).finally(() => downloads.delete(src));
}
