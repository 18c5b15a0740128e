import { ExpirationPlugin } from 'workbox-expiration';
import { getCacheKeyForURL, matchPrecache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { cacheName, type KeptFile } from '../browser/offline/plan';

const MONTH_IN_SECONDS = 30 * 24 * 60 * 60;

/** `/a/Soup.jpg` and `/a/Soup.400w.avif` are versions of one picture, `/a/Soup`. */
const pictureOf = (pathname: string): string => pathname.replace(/(\.\d+w)?\.\w+$/, '');

export function servePictures(precache: KeptFile[]): void {
  // An opaque reply counts as megabytes against the quota, so only CORS requests are kept.
  registerRoute(
    ({ request, url }) => url.hostname.endsWith('.scryfall.io') && request.mode === 'cors',
    new CacheFirst({
      cacheName: cacheName('card-pictures'),
      plugins: [
        new ExpirationPlugin({ maxEntries: 400, maxAgeSeconds: MONTH_IN_SECONDS, purgeOnQuotaError: true }),
      ],
    }),
  );

  const smallVersions = new Map(
    precache.filter(({ url }) => url.endsWith('.webp')).map(({ url }) => [pictureOf(url), url]),
  );
  registerRoute(
    ({ request, url, sameOrigin }) =>
      sameOrigin &&
      request.destination === 'image' &&
      url.pathname.startsWith(import.meta.env.BASE_URL) &&
      !getCacheKeyForURL(url.href),
    new NetworkFirst({
      cacheName: cacheName('pictures'),
      networkTimeoutSeconds: 3,
      plugins: [
        new ExpirationPlugin({ maxEntries: 200, purgeOnQuotaError: true }),
        {
          // With no network, a picture that was never seen at this size is shown from its smallest version.
          async handlerDidError({ request }) {
            const small = smallVersions.get(pictureOf(new URL(request.url).pathname));
            return small ? matchPrecache(small) : undefined;
          },
        },
      ],
    }),
  );
}
