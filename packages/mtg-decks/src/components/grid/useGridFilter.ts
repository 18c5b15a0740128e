import { useLoaded, type Loaded } from '@site/primitives';
import { foldText } from '@site/primitives/core';
import { useDeferredValue, useMemo, useState } from 'react';
import { searchIndex, type CardSearch, type DeckIndex } from '../../core/shelf/deckIndex';
import type { GridFilter } from '../../core/shelf/gridFilter';
import { hasColours, type ShelfSlot } from '../../core/shelf/shelfSlot';

interface FilteredGrid {
  isFiltered: boolean;
  shown: readonly ShelfSlot[];
  /** Unset until a card is typed and the index is here. */
  search?: CardSearch;
  index: Loaded<DeckIndex>;
  wantIndex: () => void;
}

export function useGridFilter(
  slots: readonly ShelfSlot[],
  filter: GridFilter,
  loadIndex?: () => Promise<DeckIndex>,
): FilteredGrid {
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
      words.every((word) => !word || foldText(slot.name).includes(word)) &&
      (search?.plays.has(slot.href) ?? true);
    return isFiltered ? slots.filter(fits) : slots;
  }, [slots, isFiltered, applied, search]);
  return { isFiltered, shown, search, index, wantIndex: () => setIndexWanted(true) };
}
