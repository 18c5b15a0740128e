import { posix } from 'node:path';
import type { Part } from '@site/primitives/core';
import type { Section, SiteBuilder } from '@site/primitives/node';
import { MAX_UNFOLDED } from '../../core/shelf/deckIndex';
import { addElement, ELEMENT_PATH } from '../element/addElement';
import { syncCommand } from '../sync/command';
import type { Shelf } from './arrangeShelves';
import { offerEmbeds } from './embed';
import { addPrimer } from './primers';
import { readDecks } from './readDecks';
import { standingShelfFor, type ShelfDeck } from './shelfDeck';
import { MANY_DECKS, shelfPages, showList, type ShelfPage } from './shelfPages';
import { titleOf } from './shelfSettings';
import { deckTemplates } from './templates';

export interface DecksOptions {
  /** Each shelf is beneath it. */
  path: string;
}

/** Where each shelf and deck is served, by its name or by `shelf/key`. */
type Paths = Map<string, string>;

/** By the path of the deck's page. It is filled once every section has collected. */
type Primers = Map<string, Part | undefined>;

const hobby = 'magic';
/** A shelf of more columns than this opens its decks in the larger dialog. */
const NARROW_SHELF = 4;

function claimPaths(site: SiteBuilder, root: string, shelves: Shelf[]): Paths {
  const paths: Paths = new Map();
  for (const { format, file, decks } of shelves) {
    const path = site.claim(`${root}/${format}`, file ?? decks[0]?.file ?? { path: 'decks' });
    paths.set(format, path);
    for (const deck of decks) {
      if (deck.file) paths.set(`${format}/${deck.key}`, site.claim(`${path}/${deck.key}`, deck.file));
    }
  }
  return paths;
}

/** Serves each list at its place among the lists, and then by its key in a shelf's file if that is free. */
function addTextFiles(site: SiteBuilder, decks: ShelfDeck[]): void {
  const offline = decks.length > MANY_DECKS ? undefined : 'site';
  const ownPlace = ({ file, key }: ShelfDeck): string =>
    [...(file?.folders ?? []), posix.basename(key)].join('/');
  const wanted = [
    ...decks.map((deck) => ({ deck, place: ownPlace(deck) })),
    ...decks.flatMap((deck) => (deck.isNamed ? { deck, place: deck.key } : [])),
  ];
  for (const {
    deck: { list },
    place,
  } of wanted) {
    const path = `/decklists/${place}.txt`;
    if (list && !site.serves(path)) site.addAsset({ path, bytes: () => list.text, offline });
  }
}

function addPrimers(site: SiteBuilder, shelves: Shelf[], paths: Paths): Primers {
  const primers: Primers = new Map();
  site.afterwards(async () => {
    for (const { format, decks } of shelves) {
      for (const deck of decks) {
        const path = paths.get(`${format}/${deck.key}`);
        if (path) primers.set(path, await addPrimer(site, deck, path));
      }
    }
  });
  return primers;
}

function addShelf(
  site: SiteBuilder,
  shelf: ShelfPage,
  paths: Paths,
  primers: Primers,
  indexHref: string,
): void {
  const { format, title, rows, columns = NARROW_SHELF, slots, decks, file, isPrivate } = shelf;
  const path = paths.get(format) ?? '';
  const label = title.replace(/ Decks$/, '');
  const listing = file || slots.length > 0 ? { collection: 'decks', label, isEntrance: true } : undefined;
  const source = file && { path: file.path, isPrivate };
  const pathOf = (key: string): string => paths.get(`${format}/${key}`) ?? '';

  const elementSrc = site.href(ELEMENT_PATH);

  const [first] = decks;
  if (first?.isCube && slots.length === 1) {
    // A shelf of one cube is that cube.
    const { deck, cards, description } = first;
    const name = file ? title : first.title;
    const page = {
      hobby,
      title: name,
      description,
      screen: 'CubeScreen',
      props: () => ({ title: name, deck, cards, elementSrc, primer: primers.get(pathOf(first.key)) }),
    };
    site.addPage({ ...page, path, source, listing: listing && { ...listing, label: name } });
    site.addPage({ ...page, path: pathOf(first.key) });
    return;
  }

  const page = { hobby, screen: 'ShelfScreen' };
  const dialogSize = columns > NARROW_SHELF ? 'xl' : 'lg';
  const props = { title, href: site.href(path), indexHref, columns, dialogSize };
  const description = `${title}: lists and statistics for Magic: the Gathering.`;
  site.addPage({ ...page, path, title, description, source, listing, props: { ...props, slots, rows } });

  for (const { text, description, ...open } of decks) {
    // Only its own row stands behind a deck, or each page would repeat the whole shelf.
    const place = slots.findIndex(({ key }) => key === open.key);
    const row = slots.slice(place - (place % columns)).slice(0, columns);
    site.addPage({
      ...page,
      path: pathOf(open.key),
      overlayOf: path,
      lazyParts: ['OpenDeck'],
      title: open.title,
      description,
      props: () => ({
        ...props,
        slots: row,
        total: decks.length,
        elementSrc,
        open: { ...open, primer: primers.get(pathOf(open.key)) },
      }),
    });
  }
}

/** A list in no folder has an address by its size alone, which holds even when it is taken for a cube or part of one. */
function addLooseCubeFiles(site: SiteBuilder, root: string, decks: ShelfDeck[]): void {
  const files = decks.flatMap(({ isCube, isNamed, sources = [] }) => (isCube && !isNamed ? sources : []));
  for (const { file, list } of files.filter((found) => !found.file.folders?.length)) {
    const textPath = `/decklists/${file.name}.txt`;
    if (!site.serves(textPath)) site.addAsset({ path: textPath, bytes: () => list.text });

    const path = `${root}/${standingShelfFor(list).name}/${file.name}`;
    if (site.serves(path)) continue;
    const title = list.decklist.title ?? titleOf(file.name);
    site.addPage({
      hobby,
      path: site.claim(path, file),
      title,
      description: `${title}: a list of cards for Magic: the Gathering.`,
      screen: 'CubeScreen',
      props: { title, ...showList(list), elementSrc: site.href(ELEMENT_PATH) },
    });
  }
}

function addDecks(site: SiteBuilder, root: string): void {
  const arranged = readDecks(site).shelves;
  const paths = claimPaths(site, root, arranged);
  const { shelves, index, searchRecords } = shelfPages(
    arranged,
    (format, key) => site.href(paths.get(`${format}/${key}`) ?? ''),
    { mostNamed: MAX_UNFOLDED },
  );
  const indexHref = site.addAsset({
    path: '/decklists/index.json',
    bytes: () => JSON.stringify(index),
    offline: 'site',
  });
  const primers = addPrimers(site, arranged, paths);
  for (const shelf of shelves) addShelf(site, shelf, paths, primers, indexHref);
  const placed = arranged.flatMap((shelf) => shelf.decks);
  addTextFiles(site, placed);
  addLooseCubeFiles(site, root, placed);
  site.addSearchRecords(() => searchRecords);
}

/** Shelves of decks, from `decks/`. It also offers card links and decks to the text of other sections. */
export function decks({ path }: DecksOptions): Section {
  return {
    folders: { decks: 'decklists (in lists/), shelves (.yaml) and cards.json' },
    offer: (site) => ({ embed: offerEmbeds(site) }),
    async collect(site) {
      addDecks(site, path);
      await addElement(site);
    },
    templates: deckTemplates(path),
    commands: { 'cards:sync': syncCommand },
  };
}
