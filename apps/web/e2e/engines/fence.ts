import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import type { Driver } from './driver';

/** An address of this machine that the browsers are not told to reach directly. */
const OUTSIDE = '127.0.0.2';

/** A server that refuses all that it is asked, and notes it. As a proxy, it lets nothing out. */
export async function startRefuser(host = '127.0.0.1') {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.writeHead(403).end();
  });
  server.on('connect', ({ url = '' }, socket) => {
    asked.push(url);
    socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(server.listen(0, host), 'listening');
  return {
    server,
    asked,
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

/** Fails unless the browser asks the proxy, by HTTP and HTTPS, for a server of our own that it could reach directly. */
export async function expectFenced(driver: Driver, blankPage: string, proxy: { asked: string[] }) {
  const target = await startRefuser(OUTSIDE);
  let connections = 0;
  target.server.on('connection', () => (connections += 1));
  const address = `${OUTSIDE}:${target.port}`;
  await driver.goto(blankPage);
  for (const scheme of ['http', 'https']) {
    await driver.evaluate(`fetch('${scheme}://${address}/').then(() => 0, () => 0)`);
  }
  target.close();
  expect({ connections, asked: proxy.asked }, 'The browser must use the proxy').toEqual({
    connections: 0,
    asked: expect.arrayContaining([`http://${address}/`, address]),
  });
}
