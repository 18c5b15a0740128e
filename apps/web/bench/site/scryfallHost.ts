import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { Card } from '@site/mtg-decks/core';
import sharp from 'sharp';
import { createScryfallStandIn } from '../../../../packages/mtg-decks/src/testing/scryfallStandIn';
import { APP_FOLDER } from '../../build/settings';

const CORS = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': 'Content-Type' };
const LATENCY_MS = 150;

export interface ScryfallHost {
  /** For Chromium's `--host-resolver-rules`. */
  resolverRules: string;
  close: () => void;
}

/** Noise that weighs about as much as one of Scryfall's pictures, 90 kB. */
export function cardPicture(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 16 } as const;
  return sharp({ create: { width: 488, height: 680, channels: 3, background: 'grey', noise } })
    .jpeg({ quality: 80 })
    .toBuffer();
}

/** Scryfall's API and pictures on this machine, for a browser whose requests cannot be intercepted. */
export async function startScryfallHost(certificate: { key: string; cert: string }): Promise<ScryfallHost> {
  const cards = JSON.parse(readFileSync(join(APP_FOLDER, 'content/decks/cards.json'), 'utf8')) as Card[];
  const standIn = createScryfallStandIn(cards);
  const picture = await cardPicture();

  const server = createServer(certificate, async (request, response) => {
    const { method, url } = request;
    const headers = request.headers as Record<string, string>;
    await pause(LATENCY_MS);
    if (method === 'OPTIONS') return response.writeHead(204, CORS).end();
    if (headers.host !== 'api.scryfall.com') {
      return response.writeHead(200, { ...CORS, 'Content-Type': 'image/jpeg' }).end(picture);
    }
    const body = (await text(request)) || undefined;
    const answer = await standIn.respond(
      new Request(`https://${headers.host}${url}`, { method, headers, body }),
    );
    return response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    resolverRules: `MAP api.scryfall.com ${address}, MAP *.scryfall.io ${address}`,
    close: () => server.close().closeAllConnections(),
  };
}
