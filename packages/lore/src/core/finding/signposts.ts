import type { Atlas } from '../atlas';
import { summarise } from '../plainText';
import type { LoreDocument } from '../tree';
import type { Branches, Counted, Listing, Reference, Whereabouts } from '../views';
import type { Folder } from './folders';

export interface Addresses extends Pick<Atlas, 'pageHref'> {
  folderHref: (folder: Folder) => string;
}

/** The most items of one folder that a page's tree shows. */
const BRANCHES_SHOWN = 12;
const SAMPLE_SIZE = 5;
const MOST_SUMMARIES = 60;

export type Item = Folder | LoreDocument;

export const itemsOf = ({ folders, notes }: Folder): Item[] => [...folders, ...notes];

function referToFolder(folder: Folder, { folderHref }: Addresses): Counted {
  return { title: folder.title, href: folderHref(folder), count: folder.count };
}

function referToItem(item: Item, addresses: Addresses): Reference {
  return 'steps' in item
    ? referToFolder(item, addresses)
    : { title: item.label, href: addresses.pageHref(item) };
}

const lineageOf = (folder: Folder | undefined): Folder[] =>
  folder ? [...lineageOf(folder.parent), folder] : [];

/** As many items as a tree shows, around the one at `middle`. */
export function windowOn<T>(items: T[], middle: number): T[] {
  const start = Math.max(0, Math.min(middle - BRANCHES_SHOWN / 2, items.length - BRANCHES_SHOWN));
  return items.slice(start, start + BRANCHES_SHOWN);
}

function branchesOf(folder: Folder, [next, ...further]: Item[], addresses: Addresses): Branches {
  const items = itemsOf(folder);
  return {
    items: windowOn(items, next ? items.indexOf(next) : 0).map((item) => ({
      ...referToItem(item, addresses),
      ...(item === next && further.length === 0 && { isCurrent: true }),
      ...(item === next && 'steps' in item && { inside: branchesOf(item, further, addresses) }),
    })),
    ...(items.length > BRANCHES_SHOWN && {
      all: { ...referToFolder(folder, addresses), count: items.length },
    }),
  };
}

/** Where a note in a folder is, or with no note, the folder's own page. */
export function locate(folder: Folder, note: LoreDocument | undefined, addresses: Addresses): Whereabouts {
  const [root = folder, ...below] = lineageOf(folder);
  const trail = lineageOf(note ? folder : folder.parent);
  return {
    trail: trail.map((step) => ({ title: step.title, href: addresses.folderHref(step) })),
    // The front page lists the same things itself.
    tree: trail.length > 0 ? branchesOf(root, note ? [...below, note] : below, addresses) : undefined,
  };
}

export function listNotes(notes: LoreDocument[], { pageHref }: Addresses): NonNullable<Listing['notes']> {
  return notes.map((document) => ({
    title: document.title,
    href: pageHref(document),
    ...(notes.length <= MOST_SUMMARIES && { summary: summarise({ document, entry: document.entries[0] }) }),
  }));
}

export function listFolder({ folders, notes }: Folder, addresses: Addresses): Listing {
  return {
    folders: folders.map((folder) => ({
      ...referToFolder(folder, addresses),
      sample: itemsOf(folder)
        .slice(0, SAMPLE_SIZE)
        .map((item) => referToItem(item, addresses)),
    })),
    notes: listNotes(notes, addresses),
  };
}
