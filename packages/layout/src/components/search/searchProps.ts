import type { SearchIndexData } from '../../core/search/searchIndex';

export interface SearchDialogProps {
  /** Fetches what `buildSearchIndex` made. It is called once for as long as it is the same function. */
  loadIndex: () => Promise<SearchIndexData>;
  onClose: () => void;
  /** Goes to a result, once the dialog has closed. @default a page load */
  onNavigate?: (href: string) => void;
  /** Says what can be found, before anything is typed. */
  hint?: string;
}

export interface SearchPanelProps extends SearchDialogProps {
  query: string;
  onQueryChange: (query: string) => void;
}
