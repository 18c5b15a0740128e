import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ScryfallStandIn } from './scryfallStandIn';

/** Serves a stand-in on a free loopback port, for programs that make real requests. */
export async function serveStandIn(
  standIn: ScryfallStandIn,
): Promise<{ baseUrl: string; close: () => void }> {
  const server = createServer(async (incoming, outgoing) => {
    try {
      const { method, url, headers } = incoming;
      const body = (await text(incoming)) || undefined;
      const response = await standIn.respond(
        new Request(`http://127.0.0.1${url}`, { method, body, headers: headers as Record<string, string> }),
      );
      outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
    } catch {
      outgoing.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
