import { collect, type TestSite } from '@site/engine/testing';
import type { Book, Bytes, Section } from '@site/primitives/node';
import { readPageTexts } from '@site/pdf-viewer/node';
import { worlds } from '../worlds';

/** Runs this section under /hobby/, beside a stand-in for the reader. */
export async function collectLore(
  files: Record<string, Bytes>,
  cacheFolder: string,
): Promise<TestSite & { books: Book[] }> {
  const books: Book[] = [];
  const reader: Section = { offer: () => ({ addBook: (book) => (books.push(book), '/Dnd/DndRules') }) };
  return { ...(await collect([worlds({ path: '/Fenland' }), reader], files, { cacheFolder })), books };
}

/** Each page's text, in lower case and with straight apostrophes. */
export async function pageTexts(pdf: Uint8Array): Promise<string[]> {
  const { value: pages = [] } = await readPageTexts(pdf);
  return pages.map(({ text }) => text.toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' '));
}
