// Used by pages and by the service worker. A file is stored under its address and revision, so a new
// edition can be fetched while the old one is still being read.
import { cacheName, type BookCatalogue, type KeptFile } from './plan';

const openShelf = (): Promise<Cache> => caches.open(cacheName('books-v1'));
const keyOf = ({ url, revision }: KeptFile): string => `${url}?revision=${revision}`;

export function findSaved(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: cacheName('books-v1'), ignoreSearch: true, ignoreVary: true });
}

/** The files that saving this book would have to fetch. The book is last, so that it marks success. */
export async function filesToFetch(book: KeptFile, { reader }: BookCatalogue): Promise<KeptFile[]> {
  const kept = new Set((await (await openShelf()).keys()).map(({ url }) => url));
  return [...reader, book].filter((file) => !kept.has(new URL(keyOf(file), location.href).href));
}

export async function saveBook(
  book: KeptFile,
  catalogue: BookCatalogue,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const shelf = await openShelf();
  const files = await filesToFetch(book, catalogue);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const file of files) {
    await shelf.add(new Request(keyOf(file), { cache: 'reload' }));
    onProgress?.((done += file.size) / total);
  }
}

export async function savedBooks({ books }: BookCatalogue): Promise<KeptFile[]> {
  const found = await Promise.all(books.map(({ url }) => findSaved(url)));
  return books.filter((_, index) => found[index]);
}

/** Empties the shelf of all but these editions, and of the reader too if there are none. */
export async function keepOnly(books: KeptFile[], { reader }: BookCatalogue): Promise<void> {
  const shelf = await openShelf();
  const wanted = new Set(
    (books.length > 0 ? [...books, ...reader] : []).map((file) => new URL(keyOf(file), location.href).href),
  );
  for (const request of await shelf.keys()) {
    if (!wanted.has(request.url)) await shelf.delete(request);
  }
}
