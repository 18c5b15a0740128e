export { buildArticle } from './article';
export { referTo, type Atlas } from './atlas';
export { summarise } from './plainText';
export { loreSearchRecords } from './searchRecords';
export { buildTimeline } from './timeline';
export type { Block, Entry, Era, Inline, LoreDocument, Spot } from './tree';
export type { Article, BookPage, TimelineData } from './views';
export { picturesOf } from './walk';
export { createWiki, type Wiki } from './wiki';
