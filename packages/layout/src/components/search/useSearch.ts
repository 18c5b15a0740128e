import { useLoaded, type Loaded } from '@site/primitives';
import { openSearchIndex, type Search } from '../../core/search/searchIndex';
import type { SearchDialogProps } from './searchProps';

type LoadIndex = SearchDialogProps['loadIndex'];

/** Outlives the dialog, so that an index is fetched and opened once. */
const opened = new WeakMap<LoadIndex, Promise<Search>>();

function openOnce(loadIndex: LoadIndex): Promise<Search> {
  const opening = opened.get(loadIndex) ?? loadIndex().then(openSearchIndex);
  opened.set(loadIndex, opening);
  opening.catch(() => opened.delete(loadIndex));
  return opening;
}

export function useSearch(loadIndex: LoadIndex): Loaded<Search> {
  return useLoaded(() => openOnce(loadIndex));
}
