import { useEffect, useState } from 'react';
import { bookCataloguePathOf, hrefOf } from '../../addresses';
import { readSiteData } from '../siteData';
import type { BookCatalogue, KeptFile } from './plan';
import { registerWorker, serviceWorkers } from './registration';
import { filesToFetch, findSaved, keepOnly, saveBook, savedBooks } from './savedBooks';

export type SavedBookState =
  | { status: 'unsaved' | 'failed'; size: number; save: () => void }
  | { status: 'saving'; fraction: number }
  | { status: 'saved'; remove: () => void };

async function fetchCatalogue(): Promise<BookCatalogue> {
  const response = await fetch(
    hrefOf(import.meta.env.BASE_URL, bookCataloguePathOf(readSiteData().site.codeVersion)),
  );
  return (await response.json()) as BookCatalogue;
}

/** Offers to save or remove one book, and tells `show` each time that changes. */
async function offer(
  book: KeptFile,
  catalogue: BookCatalogue,
  show: (state: SavedBookState) => void,
  hasFailed = false,
): Promise<void> {
  async function save(): Promise<void> {
    show({ status: 'saving', fraction: 0 });
    // Only the worker can serve the copy, and under Save-Data none has been registered yet.
    await registerWorker();
    await saveBook(book, catalogue, (fraction) => show({ status: 'saving', fraction }));
    await serviceWorkers()?.ready;
  }

  async function remove(): Promise<void> {
    await keepOnly(
      (await savedBooks(catalogue)).filter(({ url }) => url !== book.url),
      catalogue,
    );
  }

  const andOfferAgain = (action: () => Promise<void>) => (): void =>
    void action().then(
      () => offer(book, catalogue, show),
      () => offer(book, catalogue, show, true),
    );

  if (await findSaved(book.url)) return show({ status: 'saved', remove: andOfferAgain(remove) });
  const size = (await filesToFetch(book, catalogue)).reduce((sum, file) => sum + file.size, 0);
  show({ status: hasFailed ? 'failed' : 'unsaved', size, save: andOfferAgain(save) });
}

/** Whether the book at this address is kept for reading with no network. Nothing where it cannot be. */
export function useSavedBook(url: string): SavedBookState | undefined {
  const [state, setState] = useState<SavedBookState>();

  useEffect(() => {
    if (!import.meta.env.PROD || !serviceWorkers()) return;
    fetchCatalogue()
      .then(async (catalogue) => {
        const book = catalogue.books.find((each) => each.url === url);
        if (book) await offer(book, catalogue, setState);
      })
      // With storage blocked there is nothing to offer.
      .catch(() => undefined);
  }, [url]);

  return state;
}
