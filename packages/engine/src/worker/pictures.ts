import { ExpirationPlugin } from 'workbox-expiration';
import { getCacheKeyForURL, matchPrecache } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';
import { cacheName, type KeptFile } from '../browser/offline/plan';

const MONTH_IN_SECONDS = 30 * 24 * 60 * 60;

const BASE = import.meta.env.BASE_URL;

/** `/a/Soup.jpg` and `/a/Soup.400w.avif` are versions of one picture, `/a/Soup`. */
const pictureOf = (pathname: string): string => pathname.replace(/(\.\d+w)?\.(avif|jpg|png|webp)$/, '');

/** The kept version of a picture. One that is offered as a file, as a map is, has its versions in `pictures/`. */
export async function smallVersionOf(request: Request, precache: KeptFile[]): Promise<Response | undefined> {
  const picture = pictureOf(new URL(request.url).pathname);
  const names = [picture, picture.replace(BASE, `${BASE}pictures/`)];
  const small = precache.find(({ url }) => url.endsWith('.webp') && names.includes(pictureOf(url)));
  return small && matchPrecache(small.url);
}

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

  registerRoute(
    ({ request, url, sameOrigin }) =>
      sameOrigin &&
      request.destination === 'image' &&
      url.pathname.startsWith(BASE) &&
      !getCacheKeyForURL(url.href),
    new NetworkFirst({
      cacheName: cacheName('pictures'),
      networkTimeoutSeconds: 3,
      plugins: [
        new ExpirationPlugin({ maxEntries: 200, purgeOnQuotaError: true }),
        {
          // With no network, a picture that was never seen at this size is shown from its smallest version.
          handlerDidError: ({ request }) => smallVersionOf(request, precache),
        },
      ],
    }),
  );
}
