import type { Listing } from '@site/primitives/node';
import { itemsOf, type Item } from '../../core/finding/signposts';
import type { OpenWorld } from './world';
import { LORE_FOLDER } from './paths';

/** The most links that a world adds to the sidebar, besides its map and timeline. */
const MOST_LISTED = 15;

/** Whether the sidebar lists every page of a world, so that it needs no front page there and no folder tree. */
export function isAllListed({ tree: { root }, library }: OpenWorld): boolean {
  return library.folder === LORE_FOLDER && root.folders.length === 0 && root.count <= MOST_LISTED;
}

export function listingOf({ library, path }: OpenWorld, label: string): Listing {
  return { collection: library.folder === LORE_FOLDER ? LORE_FOLDER : path.slice(1), label };
}

/** The notes and folders that the sidebar is offered, its entrance first. */
export function listedItems(world: OpenWorld): Item[] {
  const { root } = world.tree;
  if (isAllListed(world)) return [...(root.note ? [root] : []), ...root.notes];
  return [root, ...([itemsOf(root), root.folders].find(({ length }) => length < MOST_LISTED) ?? [])];
}
