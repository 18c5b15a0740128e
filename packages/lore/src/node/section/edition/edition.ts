import type { SiteBuilder } from '@site/primitives/node';
import type { BookPage, Reference } from '../../../core/views';
import type { GatheredBook } from '../../book/gatherBook';
import type { FoundBook } from '../findBooks';

/** A typeset book, and where its forms are served. */
export interface Edition extends FoundBook {
  book: GatheredBook;
  /** Of its contents page. Its other pages are beneath that. */
  webPath: string;
  pdfHref: string;
  readerHref: string;
  /** Where an entry or a part is in the PDF. */
  inPrint: (anchor: string) => BookPage | undefined;
  /** Known once every book has been added. */
  sheet: () => Reference | undefined;
}

/** Reserves a path beneath the contents page. */
export const claimIn = (site: SiteBuilder, { webPath, book }: Edition, name: string): string =>
  site.claim(`${webPath}/${name}`, book.file);
