import { useLoaded, type Loaded } from '@site/primitives';
import { useMemo, useState } from 'react';
import { searchIndex, type CardSearch, type DeckIndex } from '../../core/shelf/deckIndex';
import { hasColours, type ShelfSlot } from '../../core/shelf/shelfSlot';
import type { GridFilter } from './GridFilters';

export const NO_FILTER: GridFilter = { colours: [], isExact: false, card: '' };

interface FilteredGrid {
  filter: GridFilter;
  setFilter: (filter: GridFilter) => void;
  isFiltered: boolean;
  shown: readonly ShelfSlot[];
  /** Unset until a card is typed and the index is here. */
  search?: CardSearch;
  index: Loaded<DeckIndex>;
  wantIndex: () => void;
}

export function useGridFilter(
  slots: readonly ShelfSlot[],
  loadIndex?: () => Promise<DeckIndex>,
): FilteredGrid {
  const [filter, setFilter] = useState(NO_FILTER);
  const [isIndexWanted, setIndexWanted] = useState(false);
  const typed = filter.card.trim();
  const index = useLoaded(isIndexWanted || typed ? loadIndex : undefined, loadIndex);
  const search = useMemo(
    () => (index.value && typed ? searchIndex(index.value, typed) : undefined),
    [index.value, typed],
  );

  const isFiltered = Boolean(search) || filter.colours.length > 0 || filter.isExact;
  const fits = (slot: ShelfSlot): boolean =>
    slot.href !== undefined && hasColours(slot, filter) && (search?.plays.has(slot.href) ?? true);
  const shown = isFiltered ? slots.filter(fits) : slots;
  return { filter, setFilter, isFiltered, shown, search, index, wantIndex: () => setIndexWanted(true) };
}
