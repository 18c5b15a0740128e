export { arrangeShelves, type Shelf, type ShelfFormat, type ShelfSources } from './shelves/arrangeShelves';
export { parseCardFacts } from './shelves/parseCardFacts';
export { addToShelfFile } from './shelves/shelfFile';
export { shelfPages, type ShelfPage, type ShelfPages } from './shelves/shelfPages';
export { drawCard, type DrawCardOptions, type DrawnCard } from './precon/drawCard';
export { parsePrecon, type CardSpec, type PreconFolder } from './precon/parsePrecon';
export type { CardFonts, Typeface } from './precon/typeface';
export { syncCards } from './sync/syncCards';
