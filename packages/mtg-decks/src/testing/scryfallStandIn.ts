import type { Card } from '../core/cards/card';
import { toScryfallCard } from './scryfallCard';
import { answerCollection, answerNamed, errorAnswer, type Answer } from './scryfallCatalogue';

const MIN_GAP_MS = 500;
const LOCKOUT_MS = 30_000;

export interface SeenRequest {
  path: string;
  /** The identifiers of a batch. */
  identifiers?: Record<string, unknown>[];
  userAgent: string | null;
  at: number;
  /** 0 when the connection was dropped. */
  status: number;
}

export interface ScryfallStandIn {
  /** Change it at any time. `down` drops connections, and `rubbish` answers with a web page. */
  mode: 'up' | 'down' | 'rubbish' | 'rate-limited';
  /** Every reply waits for this, to play a slow service. */
  gate?: Promise<unknown>;
  requests: SeenRequest[];
  /** Answers as the server does. Rejects when it drops the connection. */
  respond: (request: Request) => Promise<Response>;
  /** Answers as a browser sees it: a 429 has no CORS header, so it rejects like a network failure. */
  fetch: typeof fetch;
}

/** Scryfall's API over the given cards and their tokens, with its real limits and quirks. */
export function createScryfallStandIn(known: readonly Card[]): ScryfallStandIn {
  const cards = [...known, ...known.flatMap(({ tokens = [] }) => tokens)].map(toScryfallCard);
  let lockedUntil = 0;

  function answer(request: Request, { identifiers, at }: SeenRequest, previous?: SeenRequest): Answer {
    if (previous && at - previous.at < MIN_GAP_MS) lockedUntil = at + LOCKOUT_MS;
    if (standIn.mode === 'rate-limited' || at < lockedUntil) return errorAnswer(429, 'rate_limited');
    if (!request.headers.has('Accept')) return errorAnswer(400, 'bad_request');
    const { pathname, searchParams } = new URL(request.url);
    if (pathname === '/cards/named') return answerNamed(cards, searchParams);
    if (pathname !== '/cards/collection') return errorAnswer(404, 'not_found');
    const isJson = request.headers.get('Content-Type')?.startsWith('application/json');
    return answerCollection(cards, isJson ? identifiers : []);
  }

  async function respond(request: Request): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    const userAgent = request.headers.get('User-Agent');
    const seen: SeenRequest = { path: pathname + search, userAgent, at: Date.now(), status: 0 };
    const previous = standIn.requests.at(-1);
    standIn.requests.push(seen);
    if (request.method === 'POST') seen.identifiers = ((await request.json()) as SeenRequest).identifiers;

    await new Promise((resume, abort) => {
      request.signal.addEventListener('abort', () => abort(request.signal.reason));
      void Promise.resolve(standIn.gate).then(resume);
    });
    if (standIn.mode === 'down') throw new TypeError('Failed to fetch');

    const cors = { 'Access-Control-Allow-Origin': '*' };
    const { status, body } = answer(request, seen, previous);
    seen.status = status;
    if (standIn.mode === 'rubbish')
      return new Response('<html><h1>Bad gateway</h1></html>', { headers: cors });
    return Response.json(body, { status, headers: status === 429 ? { 'Retry-After': '60' } : cors });
  }

  const standIn: ScryfallStandIn = {
    mode: 'up',
    requests: [],
    respond,
    async fetch(input, init) {
      const response = await respond(new Request(input, init));
      if (!response.headers.has('Access-Control-Allow-Origin')) throw new TypeError('Failed to fetch');
      return response;
    },
  };
  return standIn;
}
