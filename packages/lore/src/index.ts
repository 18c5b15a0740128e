'use client';

export { BookContents, type BookContentsProps } from './components/book/BookContents';
export { EntryFinder, type EntryFinderProps } from './components/book/EntryFinder';
export { LoreArticle, type LoreArticleProps } from './components/article/LoreArticle';
export { LoreIndex, type LoreIndexProps } from './components/finding/LoreIndex';
export { Timeline, type TimelineProps } from './components/timeline/Timeline';
export { WorldMap, type WorldMapProps } from './components/map/WorldMap';
