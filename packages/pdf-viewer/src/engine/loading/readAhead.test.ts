import { afterEach, expect, test, vi } from 'vitest';
import { CHUNK_SIZE } from './fetchPdf';
import { ReadAhead } from './readAhead';

const file = Uint8Array.from({ length: 20 * CHUNK_SIZE }, (_, index) => index % 251);
const chunks = (first: number, end: number) => file.slice(first * CHUNK_SIZE, end * CHUNK_SIZE);
const holds = (bytes: Uint8Array | undefined, first: number, end: number) =>
  !!bytes && Buffer.from(bytes).equals(chunks(first, end));

afterEach(() => vi.unstubAllGlobals());

function startReading(lengthOnServer = file.length) {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const headers = { 'Content-Range': `bytes 65536-524287/${lengthOnServer}` };
  const fetch = vi.fn(
    async (_: string, _init: RequestInit) => new Response(readable, { status: 206, headers }),
  );
  vi.stubGlobal('fetch', fetch);
  const ahead = new ReadAhead({ bytes: chunks(0, 1), length: file.length });
  ahead.start('book.pdf', new AbortController().signal);
  const take = (first: number, end: number) => ahead.take(first * CHUNK_SIZE, end * CHUNK_SIZE);
  return { ahead, take, line: writable.getWriter(), request: fetch.mock.calls[0]![1] };
}

test('a range that is on its way is waited for, and only whole chunks count as arrived', async () => {
  const { ahead, take, line, request } = startReading();
  const taken = take(2, 3);
  void line.write(chunks(1, 2.5));
  void line.write(chunks(2.5, 3.5));
  expect(holds(await taken, 2, 3)).toBe(true);
  expect(holds(ahead.arrived, 0, 3)).toBe(true);
  expect(request.signal!.aborted).toBe(false);
});

test.each([7, 15])('asking for chunk %i frees the line, and what had arrived is kept', async (chunk) => {
  const { take, line, request } = startReading();
  void line.write(chunks(1, 2));
  await take(1, 2);
  expect(await take(chunk, chunk + 1)).toBeUndefined();
  expect(request.signal!.aborted).toBe(true);
  expect(holds(await take(1, 2), 1, 2)).toBe(true);
});

test('a dropped connection leaves the range to a request of its own', async () => {
  const { take, line } = startReading();
  const taken = take(1, 2);
  await line.abort(new TypeError('network error'));
  expect(await taken).toBeUndefined();
});

test('nothing is taken from a file that has changed', async () => {
  const { take, line } = startReading(file.length + 1);
  line.write(chunks(1, 2)).catch(() => undefined);
  expect(await take(1, 2)).toBeUndefined();
});
