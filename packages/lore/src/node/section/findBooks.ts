import { posix } from 'node:path';
import type { ContentFile, SiteBuilder } from '@site/primitives/node';
import { isInside } from '../../core/paths';
import { parseBook } from '../book/parseBook';
import { findFinished, nameKey } from './finished';
import { plansOn } from './openWorld';
import { BOOKS_FOLDER, LORE_FOLDER, pathInside } from './paths';
import type { OpenWorld } from './world';

/** A book or a sheet, with its settings, its finished PDF or both. */
export interface FoundBook {
  /** Of its PDF, less the extension: `/Bestiary`. */
  path: string;
  /** The one whose lore it links to. */
  world: OpenWorld;
  plan?: ContentFile;
  finished?: ContentFile;
}

type Worlds = [OpenWorld, ...OpenWorld[]];

/** The books in a folder of them, at paths that follow its own folders. */
function booksOn({ content }: SiteBuilder, shelf: string, start: string, world: OpenWorld): FoundBook[] {
  const pathOf = (path: string): string => `${start}/${pathInside(shelf, path) || 'Book'}`;
  return [
    ...plansOn(content, shelf).map((plan) => ({ path: pathOf(posix.dirname(plan.path)), world, plan })),
    ...content.tree(shelf, ['pdf']).map((finished) => {
      const { dir, name } = posix.parse(finished.path);
      const isInOwnFolder =
        pathInside(shelf, dir) && posix.basename(dir).toLowerCase() === name.toLowerCase();
      return { path: pathOf(isInOwnFolder ? dir : `${dir}/${name}`), world, finished };
    }),
  ];
}

/** The books that are kept with a world: among its notes, and in its own folder of books. */
function booksOf(site: SiteBuilder, world: OpenWorld): FoundBook[] {
  const { folder } = world.library;
  const shelf = `${folder}/${BOOKS_FOLDER}`;
  const amongNotes = site.content
    .tree(folder, ['yaml'])
    .filter(
      ({ name, path }) => name.toLowerCase() === 'book' && !isInside(path.toLowerCase(), shelf.toLowerCase()),
    )
    .map((plan) => ({
      path: posix.join(world.path, pathInside(folder, posix.dirname(plan.path))),
      world,
      plan,
    }));
  // The first world's PDFs have the site's own folder of books. Any others in it are a note's attachments.
  return [
    ...amongNotes,
    ...booksOn(site, shelf, world.path, world).filter(({ plan }) => plan ?? folder !== LORE_FOLDER),
  ];
}

export const isNamedAfter = (path: string, { names }: OpenWorld): boolean =>
  names.some((name) => nameKey(name) === nameKey(posix.basename(path)));

/** A book in the site's own folder belongs to the world that its chapters are in, or that it is named after. */
function worldOf({ path, plan }: FoundBook, worlds: Worlds): OpenWorld {
  const chapters = (plan && parseBook(plan.read()).value?.chapters) ?? [];
  const places = chapters.flatMap((named) => [
    posix.join(posix.dirname(plan?.path ?? ''), named.path),
    named.path,
  ]);
  const holdsChapter = ({ library }: OpenWorld): boolean =>
    places.some((place) => isInside(`${place}/`, library.folder));
  return worlds.find(holdsChapter) ?? worlds.find((world) => isNamedAfter(path, world)) ?? worlds[0];
}

/** Every book. The `linked` names keep their spelling, whatever the case of their files. */
export function findBooks(site: SiteBuilder, worlds: Worlds, linked: string[]): FoundBook[] {
  const [first] = worlds;
  const books = new Map<string, FoundBook>();
  const shelved = booksOn(site, BOOKS_FOLDER, '', first);
  for (const book of [
    ...linked.map((name) => ({ path: `/${name}`, world: first }) as FoundBook),
    ...worlds.map((world): FoundBook => ({ path: world.path, world })),
    ...shelved.map((each) => ({ ...each, world: worldOf(each, worlds) })),
    ...worlds.flatMap((world) => booksOf(site, world)),
  ]) {
    const rival = books.get(book.path.toLowerCase())?.plan;
    const isSecond = book.plan && rival && posix.dirname(rival.path) !== posix.dirname(book.plan.path);
    const path = isSecond ? `${book.path}/Book` : book.path;
    const known = books.get(path.toLowerCase());
    books.set(path.toLowerCase(), {
      ...book,
      path,
      ...known,
      world: book.plan ? book.world : (known ?? book).world,
    });
  }

  return [...books.values()].flatMap((book) => {
    const { path, world, plan } = book;
    const names = path === world.path ? world.names.slice(0, 2) : [posix.basename(path)];
    const isTopLevel = path.lastIndexOf('/') === 0;
    const finished =
      book.finished ??
      (isTopLevel ? findFinished(site, names, [world.library.folder, '.'], ['pdf']) : undefined);
    return plan || finished ? [{ ...book, finished }] : [];
  });
}
