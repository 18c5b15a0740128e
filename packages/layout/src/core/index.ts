export type { Destination, Hobby, SidebarContent, SidebarEntry, SidebarLink } from './navigation';
export { buildSearchIndex, openSearchIndex } from './search/searchIndex';
export type { Search, SearchGroup, SearchIndexData, SearchResult } from './search/searchIndex';
