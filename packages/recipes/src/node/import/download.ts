import { lookup } from 'node:dns/promises';
import { BlockList } from 'node:net';
import { tooLarge } from './limits';

const PATIENCE_MS = 30_000;
const MOST_REDIRECTS = 8;

const LOCAL = new BlockList();
for (const subnet of [
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::/127',
  'fc00::/7',
  'fe80::/10',
]) {
  const [network = '', prefix] = subnet.split('/');
  LOCAL.addSubnet(network, Number(prefix), network.includes(':') ? 'ipv6' : 'ipv4');
}

/** Whether an address is on this machine or its own network. */
async function isLocal({ hostname }: URL): Promise<boolean> {
  const found = await lookup(hostname.replace(/^\[|\]$/g, ''), { all: true });
  return found.some(({ address, family }) => LOCAL.check(address, family === 6 ? 'ipv6' : 'ipv4'));
}

interface Downloaded {
  bytes: Buffer;
  /** After any redirects. */
  url: string;
  charset?: string;
  isLocal: boolean;
}

async function follow(
  url: URL,
  limit: number,
  mayBeLocal: boolean,
  signal: AbortSignal,
  redirects = 0,
): Promise<Downloaded> {
  if (!/^https?:$/.test(url.protocol)) throw new Error('Only http and https addresses are fetched.');
  const local = await isLocal(url);
  if (local && !mayBeLocal) throw new Error('A page on the web may not lead into your own network.');
  const headers = { 'User-Agent': 'Mozilla/5.0 (compatible; HobbySiteRecipeImport/1.0)' };
  const response = await fetch(url, { headers, signal, redirect: 'manual' });
  const next = response.status >= 300 && response.status < 400 && response.headers.get('location');
  const isTooLarge = Number(response.headers.get('content-length')) > limit;
  if (!response.ok || isTooLarge) await response.body?.cancel();
  if (next && redirects === MOST_REDIRECTS) throw new Error('It redirects without end.');
  if (next) return follow(new URL(next, url), limit, local, signal, redirects + 1);
  if (!response.ok) {
    const advice = [401, 402, 403, 429].includes(response.status)
      ? ' Save the page from your browser, and import that file.'
      : '';
    throw new Error(`The site answered ${response.status}.${advice}`);
  }
  if (isTooLarge) throw tooLarge(limit);

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type') ?? '')?.[1];
  return { bytes: Buffer.concat(chunks), url: url.href, charset, isLocal: local };
}

/** Fetches at most `limit` bytes. What a page on the web points to is fetched with `mayBeLocal` off. */
export async function download(address: string, limit: number, mayBeLocal: boolean): Promise<Downloaded> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await follow(new URL(address), limit, mayBeLocal, signal);
  } catch (error) {
    if (signal.aborted)
      throw new Error(`The site took over ${PATIENCE_MS / 1000} seconds.`, { cause: error });
    const { code, cause } = error as { code?: string; cause?: { code?: string; message?: string } };
    const reason = code ?? cause?.code ?? cause?.message;
    throw reason ? new Error(`It could not be reached (${reason}).`, { cause: error }) : error;
  }
}
