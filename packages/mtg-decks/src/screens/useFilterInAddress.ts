import type { Host } from '@site/primitives';
import { useState } from 'react';
import { filterFromQuery, filterToQuery, type GridFilter } from '../core/shelf/gridFilter';

interface KeptFilter {
  filter: GridFilter;
  onFilterChange: (filter: GridFilter) => void;
}

/** Keeps a shelf's filter in its address. While a deck is open the address is the deck's, and the filter stays. */
export function useFilterInAddress({ query, setQuery }: Host, isDeckOpen: boolean): KeptFilter {
  const [filter, setFilter] = useState(() => filterFromQuery(query));
  const [seen, setSeen] = useState(query);
  if (!isDeckOpen && query !== seen) {
    setSeen(query);
    // The address reaches a screen a render late, by when more may have been typed.
    const isLatest = String(query) === String(new URLSearchParams(location.search));
    if (isLatest && String(query) !== String(filterToQuery(filter))) setFilter(filterFromQuery(query));
  }
  return {
    filter,
    onFilterChange(next) {
      setFilter(next);
      setQuery(filterToQuery(next));
    },
  };
}
