import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import parseRange from 'range-parser';

const IS_TEXT = /^text\/|json|xml|javascript/;

/** Answers with a file as a static host does: text is compressed, and anything else can be fetched in ranges. */
export function sendFile(
  request: IncomingMessage,
  response: ServerResponse,
  name: string,
  file: Buffer,
  status = 200,
): void {
  const type = lookup(name) ?? 'application/octet-stream';
  const isText = IS_TEXT.test(type);
  response.setHeader('Content-Type', isText ? `${type}; charset=utf-8` : type);
  response.setHeader('Accept-Ranges', 'bytes');
  response.statusCode = status;

  let body = file;
  const ranges =
    status === 200 && request.headers.range ? parseRange(file.length, request.headers.range) : -2;
  const range = typeof ranges === 'number' ? undefined : ranges[0];
  if (range) {
    body = file.subarray(range.start, range.end + 1);
    response.statusCode = 206;
    response.setHeader('Content-Range', `bytes ${range.start}-${range.end}/${file.length}`);
  } else if (ranges === -1) {
    body = Buffer.alloc(0);
    response.statusCode = 416;
    response.setHeader('Content-Range', `bytes */${file.length}`);
  } else if (isText && request.headers['accept-encoding']?.includes('gzip')) {
    body = gzipSync(file);
    response.setHeader('Content-Encoding', 'gzip');
  }
  response.setHeader('Content-Length', body.length);
  response.end(body);
}
