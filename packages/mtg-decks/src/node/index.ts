export { arrangeShelves, type Shelf, type ShelfFormat, type ShelfSources } from './shelves/arrangeShelves';
export { parseCardFacts } from './shelves/parseCardFacts';
export { addToShelfFile } from './shelves/shelfFile';
export { shelfPages, type ShelfPage, type ShelfPages } from './shelves/shelfPages';
