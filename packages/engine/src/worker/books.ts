import { createPartialResponse } from 'workbox-range-requests';
import { registerRoute } from 'workbox-routing';
import type { BookCatalogue } from '../browser/offline/plan';
import { findSaved, keepOnly, saveBook, savedBooks } from '../browser/offline/savedBooks';

declare const self: ServiceWorkerGlobalScope;

/** Serves the books that the visitor has saved, and brings them up to date with each deployment. */
export function serveSavedBooks(catalogue: BookCatalogue): void {
  async function fetchNewEditions(): Promise<void> {
    for (const book of await savedBooks(catalogue)) await saveBook(book, catalogue);
  }
  const dropOldEditions = async (): Promise<void> => keepOnly(await savedBooks(catalogue), catalogue);

  self.addEventListener('install', (event) => event.waitUntil(fetchNewEditions()));
  self.addEventListener('activate', (event) => event.waitUntil(dropOldEditions()));

  const addresses = new Set(
    [...catalogue.books, ...catalogue.reader].map(({ url }) => new URL(url, location.href).href),
  );
  registerRoute(
    ({ url }) => addresses.has(url.origin + url.pathname + url.search),
    async ({ request }) => {
      const saved = await findSaved(request.url);
      if (!saved) return fetch(request);
      return request.headers.has('range') ? createPartialResponse(request, saved) : saved;
    },
  );
}
