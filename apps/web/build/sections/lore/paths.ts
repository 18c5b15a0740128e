import type { LoreDocument } from '@site/lore/core';

export const LORE_FOLDER = 'lore';
export const BOOKS_FOLDER = 'books';

/** The world's name in addresses, and in the file names of its book and map. */
export const WORLD = 'Santryl';

export const TIMELINE_PATH = `/${WORLD}/Timeline`;
export const MAP_PATH = `/${WORLD}/Map`;
export const MAP_NAME = `${WORLD}Map`;
export const WORLD_BOOK_READER_PATH = '/Dnd/DndRules';

export function pathOf(page: Pick<LoreDocument, 'name'>): string {
  return `/${WORLD}/${page.name}`;
}
