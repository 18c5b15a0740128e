import { cacheNames } from 'workbox-core';
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { cacheName, type KeptFile } from '../browser/offline/plan';

declare const self: ServiceWorkerGlobalScope;

const CODE_FOLDER = `${import.meta.env.BASE_URL}assets/`;
const RETIRED = cacheName('retired-code');
/** The chunks of a few releases. */
const MOST_RETIRED = 250;

const isCode = (url: string): boolean => new URL(url, location.href).pathname.startsWith(CODE_FOLDER);

/** Sets aside the chunks that this release replaces, for pages that are still running on them. */
async function retireOldCode(current: KeptFile[]): Promise<void> {
  const [precache, retired] = await Promise.all([caches.open(cacheNames.precache), caches.open(RETIRED)]);
  const stillUsed = new Set(current.map(({ url }) => new URL(url, location.href).href));
  for (const request of await precache.keys()) {
    const response = isCode(request.url) && !stillUsed.has(request.url) && (await precache.match(request));
    if (response) await retired.put(request, response);
  }
  for (const request of (await retired.keys()).slice(0, -MOST_RETIRED)) await retired.delete(request);
}

/** Fetches this release's code and data on installing, and serves them from then on. */
export function serveRelease(files: KeptFile[]): void {
  self.addEventListener('install', (event) => event.waitUntil(retireOldCode(files)));

  // A chunk's name holds its hash, so it needs no revision.
  const entries = files.map(({ url, revision }) => ({ url, revision: isCode(url) ? null : revision }));
  precacheAndRoute(entries, { cleanURLs: false, directoryIndex: '' });

  registerRoute(
    ({ sameOrigin, url }) => sameOrigin && isCode(url.href),
    async ({ request }) =>
      (await caches.match(request, { cacheName: RETIRED, ignoreVary: true })) ?? fetch(request),
  );
}
