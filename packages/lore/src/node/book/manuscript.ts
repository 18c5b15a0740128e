import { foldText } from '@site/primitives/core';
import { CALLOUT_LOOKS } from '../../core/calloutLooks';
import type { Entry, LoreDocument, Spot } from '../../core/tree';
import { blocksOf, linksIn, spotsOf } from '../../core/walk';
import type { Wiki } from '../../core/wiki';
import { DEFAULT_ACCENT } from '../schemas';

export interface BookPicture {
  bytes: Uint8Array;
  format: 'svg' | 'png' | 'jpg';
  width: number;
  height: number;
}

export interface BookMap {
  title: string;
  /** The path of one of the book's pictures. */
  picture: string;
  /** `x` and `y` are fractions of the picture. */
  pins: { label: string; x: number; y: number; spot: Spot }[];
}

export interface BookSource {
  title: string;
  subtitle?: string;
  /** `#rrggbb` @default '#7a2e1d' */
  accent?: string;
  /** The path of one of the pictures. */
  cover?: string;
  parts: (LoreDocument | BookMap | 'index')[];
  /** By path. */
  pictures: ReadonlyMap<string, BookPicture>;
  wiki: Wiki;
  /** Addresses on the web, for links that leave the book. Without one, such a link is plain text. */
  webHref: (destination: Spot | string) => string | undefined;
}

/** Names an entry inside a book. */
export function anchorOf({ document, entry }: Spot): string {
  return `${document.path}#${entry.id}`;
}

type Destination = { anchor: string } | { url: string };

function destinationsOf(chapter: LoreDocument, book: BookSource): Record<string, Destination> {
  const onWeb = (url?: string): Destination | undefined => (url?.match(/^[a-z]+:/i) ? { url } : undefined);
  const found = linksIn(blocksOf(chapter)).map((link): [string, Destination | undefined] => {
    if (link.type === 'link') {
      return [`link ${link.href}`, onWeb(link.href.startsWith('/') ? book.webHref(link.href) : link.href)];
    }
    const [spot] = book.wiki.find(link.target, chapter);
    const isInBook = spot && book.parts.includes(spot.document);
    return [
      `wikiLink ${link.target}`,
      isInBook ? { anchor: anchorOf(spot) } : onWeb(spot && book.webHref(spot)),
    ];
  });
  return Object.fromEntries(found.flatMap(([key, destination]) => (destination ? [[key, destination]] : [])));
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

export function isChapter(part: BookSource['parts'][number]): part is LoreDocument {
  return typeof part === 'object' && 'entries' in part;
}

/** The data that `typst/book.typ` draws. */
export function writeManuscript(book: BookSource): { parts: { kind: string }[] } & Record<string, unknown> {
  const chapters = book.parts.filter(isChapter);
  const withAnchor = (spot: Spot): Entry & { anchor: string } => ({ ...spot.entry, anchor: anchorOf(spot) });

  const parts = book.parts.map((part) => {
    if (isChapter(part)) {
      const [number, entries] = [chapters.indexOf(part) + 1, spotsOf(part).map(withAnchor)];
      const { title, description } = part;
      return {
        kind: 'chapter',
        number,
        title,
        description,
        entries,
        destinations: destinationsOf(part, book),
      };
    }
    if (part === 'index') {
      const listed = chapters.flatMap(spotsOf).filter(({ entry }) => entry.depth > 1);
      const items = listed.map((spot) => ({
        label: withoutNumber(spot.entry.title),
        anchor: anchorOf(spot),
      }));
      return { kind: 'index', title: 'Index', items: alphabetically(items) };
    }
    const pins = part.pins
      .filter(({ spot }) => chapters.includes(spot.document))
      .map(({ label, x, y, spot }) => ({ label, x, y, anchor: anchorOf(spot) }));
    return { kind: 'map', title: part.title, picture: part.picture, pins: alphabetically(pins) };
  });

  const pictures = [...book.pictures].map(([path, { format, width, height }], index) => [
    path,
    { file: `/${index}.${format}`, width, height },
  ]);
  const { title, subtitle, cover, accent = DEFAULT_ACCENT } = book;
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
