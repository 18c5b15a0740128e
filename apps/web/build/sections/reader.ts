import { bookSearchRecords, type PageText } from '@site/pdf-viewer/core';
import { pdfjsAssets, readPageTexts } from '@site/pdf-viewer/node';
import type { Parsed } from '@site/primitives/core';
import type { ReaderScreenProps } from '../../src/screens/reader/ReaderScreen';
import type { Book, SiteBuilder } from '../site/types';

const RULEBOOK = '/BeyondTheVeil.pdf';

type Shelving = { path: string } & Pick<ReaderScreenProps, 'spreads' | 'zoom'>;

const SHELVINGS: Record<string, Shelving> = {
  '/Santryl.pdf': { path: '/Dnd/DndRules', spreads: true, zoom: 'page-fit' },
  [RULEBOOK]: { path: '/Btv/Read' },
  '/BeyondTheVeilCharacterSheet.pdf': { path: '/Btv/Sheet' },
};

function shelvingOf({ path }: Book): Shelving {
  return SHELVINGS[path] ?? { path: `/Books${path.replace(/\.pdf$/i, '')}` };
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
  const json = await site.cached('pdf-viewer', [bytes], async () =>
    JSON.stringify(await readPageTexts(bytes)),
  );
  const { value = [], problems } = JSON.parse(json.toString()) as Parsed<PageText[]>;
  site.report({ path: `books${book.path}` }, problems);
  return value;
}

function addBook(site: SiteBuilder, book: Book, assetsUrl: string): void {
  const { title } = book;
  const { path, ...view } = shelvingOf(book);
  site.addPage({
    path,
    title,
    description: `Read and search ${title} in your browser, or download it as a PDF.`,
    hobby: 'tabletop',
    fillsWindow: true,
    screen: 'ReaderScreen',
    props: { title, src: site.href(book.path), assetsUrl, ...view },
  });
  site.addSearchRecords(async () =>
    bookSearchRecords({ title, href: site.href(path) }, await readText(site, book)),
  );
}

function addRulesPage(site: SiteBuilder, { title, path }: Book): void {
  site.addPage({
    path: '/Btv/Rules',
    title: `${title} Rules`,
    description: `The rules of ${title}, as a PDF.`,
    hobby: 'tabletop',
    screen: 'RulesScreen',
    props: { title, href: site.href(path) },
  });
}

export function addReader(site: SiteBuilder, books: Book[]): void {
  if (books.length === 0) return;
  const assetsUrl = addPdfjsAssets(site);
  for (const book of books) addBook(site, book, assetsUrl);
  const rulebook = books.find(({ path }) => path === RULEBOOK);
  if (rulebook) addRulesPage(site, rulebook);
}
