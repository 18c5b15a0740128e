import type { Host } from '../host';
import { gatherPictures, type GatheredBook, type Workshop } from './gatherBook';
import type { BookSource } from './manuscript';
import { typesetBook, type TypesetBook } from './typesetBook';
import { TypesettingError } from './typst';

export interface SetBook extends Pick<TypesetBook, 'pdf' | 'pages'> {
  searchablePdf: () => Promise<Uint8Array>;
}

async function typeset(host: Host, source: BookSource): Promise<SetBook> {
  const job = typesetBook(source);
  let running: Promise<TypesetBook> | undefined;
  const cached = (name: string, pick: (book: TypesetBook) => Uint8Array | string): Promise<Buffer> =>
    host.cached([name, ...job.inputs], async () => pick(await (running ??= job.run())));
  const pdf = await cached('book', (book) => book.pdf);
  const pageList = await cached('pages', (book) => JSON.stringify([...book.pages]));
  return {
    pdf,
    pages: new Map(JSON.parse(pageList.toString())),
    searchablePdf: () => cached('searchable book', (book) => book.searchablePdf),
  };
}

/** Typesets a book, or takes it from the cache. A picture that Typst refuses is reported and left out. */
export async function setBook(workshop: Workshop, book: GatheredBook): Promise<SetBook> {
  const pictures = await gatherPictures(workshop, book);
  for (;;) {
    try {
      return await typeset(workshop.host, { ...book, cover: book.cover?.path, pictures });
    } catch (error) {
      if (!(error instanceof TypesettingError && error.picture)) throw error;
      const message = `This picture cannot be typeset, so ${book.title} goes without it: ${error.message}`;
      const path = pictures.get(error.picture)?.source ?? error.picture;
      workshop.host.report({ path }, [{ line: 1, message, severity: 'warning' }]);
      pictures.delete(error.picture);
    }
  }
}
