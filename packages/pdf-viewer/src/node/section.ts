import type { Parsed } from '@site/primitives/core';
import type { Book, Section, SiteBuilder } from '@site/primitives/node';
import { bookSearchRecords, type PageText } from '../core/bookSearchRecords';
import type { ReaderScreenProps } from '../screens/ReaderScreen';
import { pdfjsAssets } from './pdfjsAssets';
import { readPageTexts } from './readPageTexts';

interface Shelving extends Pick<ReaderScreenProps, 'spreads' | 'zoom'> {
  /** The book's page in the reader, unless its owner has chosen another. */
  path: string;
  /** A page that only links to the PDF. */
  rulesPath?: string;
}

export interface ReaderOptions {
  /** A book is beneath it, by name, unless `books` or the book's own settings say otherwise. */
  path: string;
  /** By the PDF's name. @default {} */
  books?: Record<string, Shelving>;
}

/** Returns the address of their folder. */
function addPdfjsAssets(site: SiteBuilder): string {
  const { version, files } = pdfjsAssets();
  const folder = `/pdfjs/${version}`;
  for (const { path, bytes, isCommonlyNeeded } of files) {
    site.addAsset({ path: `${folder}/${path}`, bytes, ...(isCommonlyNeeded && { offline: 'reader' }) });
  }
  return site.href(folder);
}

async function readText(site: SiteBuilder, book: Book): Promise<PageText[]> {
  const bytes = await book.searchableBytes();
  const json = await site.cached(import.meta.dirname, [bytes], async () =>
    JSON.stringify(await readPageTexts(bytes)),
  );
  const { value = [], problems } = JSON.parse(json.toString()) as Parsed<PageText[]>;
  site.report(
    book.source,
    problems.map((problem) => ({ ...problem, severity: 'warning' })),
  );
  return value;
}

function addBook(
  site: SiteBuilder,
  book: Book,
  { path, rulesPath, ...view }: Shelving,
  assetsUrl: string,
): void {
  const { title } = book;
  const webHref = book.webPath && site.href(book.webPath);
  if (rulesPath) addRulesPage(site, book, rulesPath, webHref);
  site.addPage({
    path,
    title,
    description: `Read and search ${title} in your browser, or download it as a PDF.`,
    hobby: 'tabletop',
    fillsWindow: true,
    listing: { collection: 'books', label: title, isEntrance: book.isSheet },
    screen: 'ReaderScreen',
    props: () => ({ title, src: site.href(book.path), assetsUrl, webHref, sheet: book.sheet?.(), ...view }),
  });
  if (webHref) return;
  site.addSearchRecords(async () =>
    bookSearchRecords({ title, href: site.href(path) }, await readText(site, book)),
  );
}

function addRulesPage(
  site: SiteBuilder,
  { title, path, sheet }: Book,
  rulesPath: string,
  webHref?: string,
): void {
  site.addPage({
    path: rulesPath,
    title: `${title} Rules`,
    description: `The rules of ${title}, as a PDF.`,
    hobby: 'tabletop',
    screen: 'RulesScreen',
    props: () => ({ title, href: site.href(path), webHref, sheet: sheet?.() }),
  });
}

/** Gives a page in the reader to each PDF that another section serves. */
export function reader({ path: root, books = {} }: ReaderOptions): Section {
  const shelvings = new Map(Object.entries(books).map(([name, shelving]) => [name.toLowerCase(), shelving]));
  return {
    offer(site) {
      let assetsUrl: string | undefined;
      return {
        addBook(book) {
          const name = book.path.slice(1).replace(/\.pdf$/i, '');
          const shelving = shelvings.get(name.toLowerCase());
          const path = site.claim(book.readerPath ?? shelving?.path ?? `${root}/${name}`, book.source);
          addBook(site, book, { ...shelving, path }, (assetsUrl ??= addPdfjsAssets(site)));
          return path;
        },
      };
    },
  };
}
