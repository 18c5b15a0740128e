export type { Card, CardPrices, CardRequest, CardSource, LookUpOptions } from './cards/card';
export type { Board, DeckEntry, Decklist } from './decklist/decklist';
export { parseDecklist } from './decklist/parseDecklist';
export { createScryfall, type ScryfallSourceOptions } from './scryfall/createScryfall';
export { fromScryfall } from './scryfall/fromScryfall';
export { exportDecklist, type ExportFormat } from './decklist/exportDecklist';
export type { DeckIndex } from './shelf/deckIndex';
export type { ShelfSlot } from './shelf/shelfSlot';
