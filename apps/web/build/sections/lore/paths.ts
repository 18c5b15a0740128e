import type { Atlas, LoreDocument } from '@site/lore/core';

export const LORE_FOLDER = 'lore';
export const BOOKS_FOLDER = 'books';

/** The world's name in addresses, and in the file names of its book and map. */
export const WORLD = 'Santryl';

export const TIMELINE_PAGE = { name: 'Timeline' };
export const MAP_PAGE = { name: 'Map' };
export const MAP_FILE_NAME = `${WORLD}Map`;
export const WORLD_BOOK_READER_PATH = '/Dnd/DndRules';

export function pathOf(page: Pick<LoreDocument, 'name'>): string {
  return `/${WORLD}/${page.name}`;
}

/** Where links lead, given the site's `href` or its `absoluteHref`. */
export function addressesFrom(href: (path: string) => string): Pick<Atlas, 'pageHref' | 'siteHref'> {
  return {
    pageHref: (page) => href(pathOf(page)),
    // Not `href(link)`, which would encode the "#" of `/Recipes/Samosas#method`.
    siteHref: (link) => href('/') + link.slice(1),
  };
}
