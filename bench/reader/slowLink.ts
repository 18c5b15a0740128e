import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '@site/engine/tools';

export const LINK = { megabitsPerSecond: 20, roundTrip: 40 };
const BYTES_PER_MS = (LINK.megabitsPerSecond * 1000) / 8;
const PACKET_BYTES = 16_384;

/** A local host as seen over a broadband line. The browser's own throttling misses what workers fetch. */
export async function startSlowLink(to: Host): Promise<Host> {
  const url = new URL(to.url);
  const port = Number(url.port);
  let freeAt = 0;

  async function* delay(requests: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const request of requests) yield sleep(LINK.roundTrip, request);
  }

  async function* throttle(responses: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const bytes of responses) {
      for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
        const packet = bytes.subarray(start, start + PACKET_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
        yield sleep(Math.max(freeAt - performance.now(), 0), packet);
      }
    }
  }

  const server = createServer({ noDelay: true }, (browser) => {
    const host = connect(port, '127.0.0.1');
    // A browser that has seen enough of a file hangs up, which is no failure.
    void Promise.allSettled([pipeline(browser, delay, host), pipeline(host, throttle, browser)]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, close: async () => void server.close() };
}
