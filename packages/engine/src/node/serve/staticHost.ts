import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { decodeLeniently } from '@site/primitives/core';
import { sendFile } from './sendFile';

export interface HostOptions {
  /** A function is asked on every request, so that one deployment can follow another. */
  folder: string | (() => string);
  base: string;
  /** @default any free port */
  port?: number;
  /** GitHub Pages sends `max-age=600`. @default 'no-cache' */
  cacheControl?: string;
}

export interface Host {
  /** The site's address, sub-path included. */
  url: string;
  close: () => Promise<void>;
}

/** Serves a built site on this machine by GitHub Pages' rules: `a.html`, then `a/index.html`, then `404.html`. */
export async function startStaticHost({
  folder,
  base,
  port = 0,
  cacheControl = 'no-cache',
}: HostOptions): Promise<Host> {
  const read = (path: string): Promise<Buffer | undefined> =>
    // Resolving from `/` first keeps `..` inside the folder.
    readFile(join(typeof folder === 'string' ? folder : folder(), join('/', path))).catch(() => undefined);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, pathname = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const redirect = (to: string): void => void response.writeHead(302, { Location: to + query }).end();
    response.setHeader('Cache-Control', cacheControl);
    response.setHeader('Access-Control-Allow-Origin', '*');

    if (pathname.startsWith(base)) {
      const path = decodeLeniently(pathname.slice(base.length));
      for (const name of pathname.endsWith('/') ? [`${path}index.html`] : [path, `${path}.html`]) {
        const file = await read(name);
        if (file) return sendFile(request, response, name, file);
      }
      if (await read(`${path}/index.html`)) return redirect(`${pathname}/`);
    } else if (pathname === '/' || `${pathname}/` === base) {
      return redirect(base);
    }
    sendFile(request, response, '404.html', (await read('404.html')) ?? Buffer.from('Not found'), 404);
  }

  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
