import { groupBy, type PictureSource } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import type { BookContentsProps } from '../../../components/book/BookContents';
import { referTo } from '../../../core/atlas';
import { factEntriesOf } from '../../../core/book/factEntries';
import { CHAPTER, withoutGlossaries } from '../../../core/book/filterEntries';
import { windowOn } from '../../../core/finding/signposts';
import type { BookPlace, Counted, FactEntry, Reference, Whereabouts } from '../../../core/views';
import { indexOf } from '../../book/manuscript';
import { DEFAULT_ACCENT } from '../../schemas';
import { isNamedAfter } from '../findBooks';
import { LORE_FOLDER } from '../paths';
import { findPicture } from '../pictures';
import { listingOf } from '../sidebar';
import type { OpenWorld } from '../world';
import { addChapterPages, linkToPrint, placeChapters } from './chapterPages';
import { claimIn, type Edition } from './edition';
import { outlineBook, type Leaf, type OutlinedPart } from './outline';

/** Fewer entries than this need no filter. */
const FEWEST_TO_LIST = 2;

const entriesIn = ({ world }: Edition, { chapter, documents }: OutlinedPart): FactEntry[] =>
  factEntriesOf(documents, chapter.title, world.atlas);

const wayTo = (leaf?: Leaf): Reference | undefined => leaf && { title: leaf.title, href: leaf.href };

/** Adds the page that lists entries by their facts. Gives the way to it, and to each chapter's share of it. */
function addLookUp(
  site: SiteBuilder,
  edition: Edition,
  parts: OutlinedPart[],
  trail: Reference[],
): { all?: Counted; byChapter: Map<string, Counted> } {
  const entries = (): FactEntry[] => withoutGlossaries(parts.flatMap((part) => entriesIn(edition, part)));
  const found = entries();
  if (found.length < FEWEST_TO_LIST) return { byChapter: new Map() };
  const path = claimIn(site, edition, 'Look-up');
  const href = site.href(path);
  const { title } = edition.book;
  site.addPage({
    path,
    title: `Look up entries · ${title}`,
    description: `The entries of ${title}, to list and filter by their facts.`,
    hobby: 'tabletop',
    screen: 'EntryFinderScreen',
    // Again, now that their links are settled.
    props: () => ({ entries: entries(), whereabouts: { trail } }),
  });
  const shares = [...groupBy(found, ({ chapter }) => [chapter])]
    .filter(([, { length }]) => length >= FEWEST_TO_LIST)
    .map(([chapter, { length }]): [string, Counted] => [
      chapter,
      { title: chapter, count: length, href: `${href}?${new URLSearchParams({ [CHAPTER]: chapter })}` },
    ]);
  return { all: { title: 'All entries', href, count: found.length }, byChapter: new Map(shares) };
}

function addIndex(
  site: SiteBuilder,
  { book, world }: Edition,
  path: string,
  whereabouts: () => Whereabouts,
): void {
  site.addPage({
    path,
    title: `Index · ${book.title}`,
    description: `Everything in ${book.title}, from A to Z.`,
    hobby: 'tabletop',
    screen: 'LoreIndexScreen',
    props: () => ({
      title: 'Index',
      whereabouts: whereabouts(),
      listing: {
        notesTitle: 'A to Z',
        notes: indexOf(book).map(({ label, spot }) => ({
          title: label,
          href: referTo(spot, world.atlas).href,
        })),
      },
    }),
  });
}

async function addCover(site: SiteBuilder, { book }: Edition): Promise<PictureSource | undefined> {
  const file = book.cover && findPicture(site, book.cover, book.file);
  return file && site.pictures.addWhole(file);
}

/** Makes a book's contents page, and the pages that the site lacks for the rest of it. */
export async function addWebEdition(site: SiteBuilder, worlds: OpenWorld[], edition: Edition): Promise<void> {
  const { book, world, webPath, readerHref, pdfHref } = edition;
  const { title, subtitle } = book;
  const front = { title, href: site.href(webPath) };
  const placed = placeChapters(site, worlds, edition);
  const chapters = [...placed.values()];
  const indexPath = book.parts.includes('index') ? claimIn(site, edition, 'A-Z') : undefined;
  const parts = outlineBook(site, edition, placed, indexPath);
  const lookUp = addLookUp(site, edition, parts, [front]);

  const leaves = parts.flatMap(({ chapter, leaves }) =>
    leaves.map((leaf) => ({ ...leaf, chapter: chapter.title })),
  );
  for (const [position, { path, chapter }] of leaves.entries()) {
    const [previous, next] = [wayTo(leaves[position - 1]), wayTo(leaves[position + 1])];
    const place: BookPlace = { book: front, previous, next, lookUp: lookUp.byChapter.get(chapter) };
    site.afterwards(() => void (place.sheet = edition.sheet()));
    world.bookPlaces.set(path, [...(world.bookPlaces.get(path) ?? []), place]);
  }

  function whereaboutsOf(path: string): Whereabouts {
    const near = windowOn(
      leaves,
      leaves.findIndex((leaf) => leaf.path === path),
    );
    const items = near.map(({ title, href, ...leaf }) => ({
      title,
      href,
      isCurrent: leaf.path === path || undefined,
    }));
    const all = near.length < leaves.length ? { ...front, count: leaves.length } : undefined;
    return { trail: [front], tree: { items, all }, books: world.bookPlaces.get(path) };
  }
  linkToPrint(edition, chapters);
  await addChapterPages(site, edition, chapters, whereaboutsOf);
  if (indexPath) addIndex(site, edition, indexPath, () => whereaboutsOf(indexPath));

  const cover = await addCover(site, edition);
  const isWorldBook = isNamedAfter(edition.path, world);
  const description = subtitle ?? `The chapters of ${title}, as web pages.`;
  const label = `${title} (web edition)`;
  site.addPage({
    path: webPath,
    title: label,
    description,
    source: site.content.find(book.file.path),
    previewImage: cover?.src.endsWith('.svg') ? undefined : cover?.src,
    hobby: 'tabletop',
    listing: {
      ...listingOf(world, label),
      isEntrance: world.library.folder === LORE_FOLDER || world.notePaths.size === 0,
    },
    screen: 'BookScreen',
    props: (): BookContentsProps => ({
      title,
      subtitle,
      cover,
      accent: book.accent ?? DEFAULT_ACCENT,
      chapters: parts.map(({ chapter }) => chapter),
      startHref: leaves[0]?.href,
      readerHref,
      pdfHref,
      sheet: edition.sheet(),
      lists: lookUp.all && [...lookUp.byChapter.values(), lookUp.all],
    }),
  });
  site.addSearchRecords(() => [
    {
      group: 'Books',
      title: label,
      aliases: isWorldBook ? [title, 'World book'] : [title],
      text: description,
      href: front.href,
    },
  ]);
  if (
    isWorldBook ||
    chapters.some(({ document }) => world.notePaths.has(document)) ||
    edition.path.startsWith(`${world.path}/`)
  )
    world.books.push({
      ...front,
      context: 'Book',
      summary: subtitle,
      picture: cover,
      alternative: { title: 'As a PDF', href: readerHref },
    });
}
