import { useLoaded, type Loaded } from '@site/primitives';
import { foldText } from '@site/primitives/core';
import { useDeferredValue, useMemo, useState } from 'react';
import { searchIndex, type CardSearch, type DeckIndex } from '../../core/shelf/deckIndex';
import { hasColours, type ShelfSlot } from '../../core/shelf/shelfSlot';
import type { GridFilter } from './GridFilters';

export const NO_FILTER: GridFilter = { colours: [], isExact: false, card: '', name: '', group: '' };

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
  // The field answers each key at once, and the tiles follow in the background.
  const applied = useDeferredValue(filter);
  const typed = applied.card.trim();
  const index = useLoaded(isIndexWanted || typed ? loadIndex : undefined, loadIndex);
  const search = useMemo(
    () => (index.value && typed ? searchIndex(index.value, typed) : undefined),
    [index.value, typed],
  );

  const isFiltered =
    Boolean(search ?? (applied.name.trim() || applied.group)) ||
    applied.colours.length > 0 ||
    applied.isExact;
  const shown = useMemo(() => {
    const words = foldText(applied.name).split(' ');
    const fits = (slot: ShelfSlot): boolean =>
      slot.href !== undefined &&
      hasColours(slot, applied) &&
      (!applied.group || slot.group === applied.group) &&
      words.every((word) => foldText(slot.name).includes(word)) &&
      (search?.plays.has(slot.href) ?? true);
    return isFiltered ? slots.filter(fits) : slots;
  }, [slots, isFiltered, applied, search]);
  return { filter, setFilter, isFiltered, shown, search, index, wantIndex: () => setIndexWanted(true) };
}
