import { foldText } from '@site/primitives/core';
import { CALLOUT_LOOKS } from '../../core/calloutLooks';
import { rewrite } from '../../core/rewrite';
import type { Entry, LoreDocument, Spot } from '../../core/tree';
import { spotsOf } from '../../core/walk';
import type { Wiki } from '../../core/wiki';
import { DEFAULT_ACCENT } from '../schemas';

export interface BookPicture {
  bytes: Uint8Array;
  format: 'svg' | 'png' | 'jpg';
  width: number;
  height: number;
  /** The file to name if it cannot be typeset. @default its path in the book */
  source?: string;
}

/** A chapter whose sections are whole notes. */
export interface BookFolder {
  title: string;
  /** The note whose text comes first. */
  opening?: LoreDocument;
  notes: LoreDocument[];
}

export interface BookMap {
  title: string;
  /** The path of one of the book's pictures. */
  picture: string;
  /** `x` and `y` are fractions of the picture. */
  pins: { label: string; x: number; y: number; spot: Spot }[];
}

export type BookPart = LoreDocument | BookFolder | BookMap | 'index';

export interface BookSource {
  title: string;
  subtitle?: string;
  /** `#rrggbb` @default '#7a2e1d' */
  accent?: string;
  /** The path of one of the pictures. */
  cover?: string;
  parts: BookPart[];
  /** By path. One that is missing is left out. */
  pictures: ReadonlyMap<string, BookPicture>;
  /** Font files, for letters that the book's own fonts lack. @default [] */
  fonts?: Uint8Array[];
  wiki: Wiki;
  /** Addresses on the web, for links that leave the book. Without one, such a link is plain text. */
  webHref: (destination: Spot | string) => string | undefined;
}

/** Names an entry inside a book. */
export function anchorOf({ document, entry }: Spot): string {
  return `${document.path}#${entry.id}`;
}

/** Names the part at a position. One that opens with a note goes by that note's name instead. */
export const anchorOfPart = (position: number): string => `part ${position}`;

export function documentsIn(part: BookPart): LoreDocument[] {
  if (part === 'index' || 'pins' in part) return [];
  return 'entries' in part ? [part] : [...(part.opening ? [part.opening] : []), ...part.notes];
}

type Destination = { anchor: string } | { url: string };
type AnchoredEntry = Omit<Entry, 'depth'> & { depth: number; anchor: string };

/** Copies entries with only the pictures that the book has, and keeps where their links lead. */
function createCopier(
  book: BookSource,
  inBook: Set<LoreDocument>,
): { copy: (spot: Spot) => AnchoredEntry; destinations: Map<string, Destination> } {
  const destinations = new Map<string, Destination>();
  const keepUrl = (key: string, url?: string): unknown =>
    url?.match(/^[a-z]+:/i) && destinations.set(key, { url });

  function copy(spot: Spot): AnchoredEntry {
    const { emblem, ...entry } = rewrite(spot.entry, (node) => {
      if (node.type === 'picture' ? !book.pictures.has(node.path) : node.type === 'embed' && !node.blocks)
        return [];
      if (node.type === 'link')
        keepUrl(`link ${node.href}`, node.href.startsWith('/') ? book.webHref(node.href) : node.href);
      if (node.type !== 'wikiLink') return undefined;
      const found = book.wiki.resolve(node, spot.document);
      if (found.kind !== 'entry') return node.children;
      const target = anchorOf(found.spot);
      if (inBook.has(found.spot.document)) destinations.set(`wikiLink ${target}`, { anchor: target });
      else keepUrl(`wikiLink ${target}`, book.webHref(found.spot));
      return [{ ...node, target, from: undefined }];
    });
    return { ...entry, anchor: anchorOf(spot), ...(emblem && book.pictures.has(emblem.path) && { emblem }) };
  }
  return { copy, destinations };
}

function writeChapter(
  part: LoreDocument | BookFolder,
  { number, anchor }: { number: number; anchor: string },
  book: BookSource,
  inBook: Set<LoreDocument>,
): object {
  const { copy, destinations } = createCopier(book, inBook);
  const { title, opening, notes } =
    'entries' in part ? { title: part.title, opening: part, notes: [] } : part;
  const heading = { id: '', depth: 1, title, aliases: [], blocks: [], anchor };
  const sections = notes
    .flatMap(spotsOf)
    .map((spot) => ({ ...copy(spot), depth: Math.min(spot.entry.depth + 1, 4) }));
  return {
    number,
    title,
    description: opening?.description,
    entries: [...(opening ? spotsOf(opening).map(copy) : [heading]), ...sections],
    destinations: Object.fromEntries(destinations),
  };
}

/** "2. The Cellar" is looked up as "The Cellar". */
function withoutNumber(title: string): string {
  return title.replace(/^\d+[.)] /, '');
}

function alphabetically<T extends { label: string }>(items: T[]): (T & { letter: string })[] {
  const key = (label: string): string => foldText(label).replace(/^(the|an?) /, '');
  return items
    .map((item) => ({ ...item, letter: [...key(item.label)][0]?.toUpperCase() ?? '' }))
    .sort((a, b) => key(a.label).localeCompare(key(b.label), 'en'));
}

/** Past this many headings, as in a whole vault, an index lists only the notes. */
const MOST_INDEXED = 600;

/** The lines of a book's index, in order. */
export function indexOf(book: Pick<BookSource, 'parts'>): { label: string; letter: string; spot: Spot }[] {
  const sections = new Set(
    book.parts.flatMap((part) => (part !== 'index' && 'notes' in part ? part.notes : [])),
  );
  const spots = book.parts.flatMap(documentsIn).flatMap(spotsOf);
  const isListed = ({ document, entry }: Spot): boolean =>
    spots.length > MOST_INDEXED && sections.size > 0
      ? entry.depth === 1
      : entry.depth > 1 || sections.has(document);
  return alphabetically(
    spots.filter(isListed).map((spot) => ({ label: withoutNumber(spot.entry.title), spot })),
  );
}

function writeIndex(book: BookSource): object {
  return {
    title: 'Index',
    items: indexOf(book).map(({ spot, ...line }) => ({ ...line, anchor: anchorOf(spot) })),
  };
}

/** The data that `typst/book.typ` draws. */
export function writeManuscript(book: BookSource): { parts: { kind: string }[] } & Record<string, unknown> {
  const inBook = new Set(book.parts.flatMap(documentsIn));
  let number = 0;

  const parts = book.parts.flatMap((part, position) => {
    const anchor = anchorOfPart(position);
    if (part === 'index') return [{ kind: 'index', anchor, ...writeIndex(book) }];
    if (!('pins' in part))
      return [{ kind: 'chapter', ...writeChapter(part, { number: ++number, anchor }, book, inBook) }];
    const pins = part.pins
      .filter(({ spot }) => inBook.has(spot.document))
      .map(({ label, x, y, spot }) => ({ label, x, y, anchor: anchorOf(spot) }));
    const map = { kind: 'map', anchor, title: part.title, picture: part.picture, pins: alphabetically(pins) };
    return book.pictures.has(part.picture) ? [map] : [];
  });

  const pictures = [...book.pictures].map(([path, { format, width, height }], index) => [
    path,
    { file: `/${index}.${format}`, width, height },
  ]);
  const { title, subtitle, accent = DEFAULT_ACCENT } = book;
  const cover = book.cover && book.pictures.has(book.cover) ? book.cover : undefined;
  return {
    title,
    subtitle,
    cover,
    accent,
    parts,
    pictures: Object.fromEntries(pictures),
    calloutLooks: CALLOUT_LOOKS,
  };
}
