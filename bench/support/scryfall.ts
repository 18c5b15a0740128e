import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createSecureServer, type Http2ServerRequest } from 'node:http2';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { LaunchOptions } from '@playwright/test';
import type { Card } from '@site/mtg-decks/core';
import sharp from 'sharp';
import { toScryfallCard, type ScryfallCard } from '../../packages/mtg-decks/src/testing/scryfallCard';
import { answerCollection } from '../../packages/mtg-decks/src/testing/scryfallCatalogue';
import { launchOptions } from '../../tooling/browser';
import { APP_FOLDER } from './folders';
import { installPeers } from './peers';

const LATENCY_MS = 150;
const CORS = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': 'Content-Type' };

interface SelfSigned {
  generate: (subject: undefined, options: { keySize: number }) => { private: string; cert: string };
}

export interface StandIn {
  /** For a browser that finds the stand-in at Scryfall's addresses. */
  launchOptions: LaunchOptions;
  close: () => void;
}

/** Noise that weighs about as much as one of Scryfall's pictures: 80 kB. */
function cardPicture(): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 16 } as const;
  return sharp({ create: { width: 488, height: 680, channels: 3, background: 'grey', noise } })
    .jpeg({ quality: 80 })
    .toBuffer();
}

/** The site's cards that `isWanted` names. They keep no picture address, so that the stand-in gives its own. */
export function siteCards(isWanted: (name: string) => boolean): ScryfallCard[] {
  const cards = JSON.parse(readFileSync(join(APP_FOLDER, 'content/decks/cards.json'), 'utf8')) as Card[];
  return cards
    .filter(({ name }) => isWanted(name) || isWanted(name.split(' // ')[0] ?? ''))
    .map(({ name, manaCost, typeLine }) => toScryfallCard({ name, manaCost, typeLine }));
}

/**
 * Answers batches, their CORS preflights and pictures, each after the latency. It is a server because
 * intercepted requests skip the preflight, and it has no rate limit because mtg-card-seer would trip it.
 */
export async function startStandIn(known: ScryfallCard[]): Promise<StandIn> {
  const peers = installPeers('certificate', { selfsigned: '2.4.1' });
  const { generate } = createRequire(join(peers, '/'))('selfsigned') as SelfSigned;
  const { private: key, cert } = generate(undefined, { keySize: 2048 });
  const picture = await cardPicture();

  async function replyTo(request: Http2ServerRequest): Promise<[type: string, body: string | Buffer]> {
    if (request.method === 'OPTIONS') return ['text/plain', ''];
    if (request.method === 'GET') return ['image/jpeg', picture];
    const { identifiers } = (await json(request)) as { identifiers: Record<string, unknown>[] };
    return ['application/json', JSON.stringify(answerCollection(known, identifiers).body)];
  }

  const server = createSecureServer({ key, cert }, async (request, response) => {
    const [, [type, body]] = await Promise.all([pause(LATENCY_MS), replyTo(request)]);
    response.writeHead(200, { ...CORS, 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const rule = `MAP *.scryfall.* 127.0.0.1:${(server.address() as AddressInfo).port}`;
  const { args = [], ...options } = launchOptions();
  const mapped = args.map((arg) => arg.replace('--host-resolver-rules=', `$&${rule}, `));
  return {
    launchOptions: { ...options, args: [...mapped, '--ignore-certificate-errors'] },
    close: () => server.close(),
  };
}
