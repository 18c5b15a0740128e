import type { Atlas } from '../../core/atlas';
import type { LoreDocument } from '../../core/tree';

export const LORE_FOLDER = 'lore';
export const BOOKS_FOLDER = 'books';

export const TIMELINE_PAGE = { name: 'Timeline' };
export const MAP_PAGE = { name: 'Map' };

/** `world` is the world's name in addresses, and in the file names of its book and map. */
export function pathOf(world: string, page: Pick<LoreDocument, 'name'>): string {
  return `/${world}/${page.name}`;
}

/** Where links lead, given the site's `href` or its `absoluteHref`. */
export function addressesFrom(
  world: string,
  href: (path: string) => string,
): Pick<Atlas, 'pageHref' | 'siteHref'> {
  return {
    pageHref: (page) => href(pathOf(world, page)),
    // Not `href(link)`, which would encode the "#" of `/Recipes/Samosas#method`.
    siteHref: (link) => href('/') + link.slice(1),
  };
}
