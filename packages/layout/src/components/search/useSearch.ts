import { useEffect, useState } from 'react';
import { openSearchIndex, type Search } from '../../core/search/searchIndex';
import type { SearchDialogProps } from './searchProps';

type LoadIndex = SearchDialogProps['loadIndex'];

const opened = new WeakMap<LoadIndex, Promise<Search>>();

export function useSearch(loadIndex: LoadIndex): { search?: Search; hasFailed: boolean; retry: () => void } {
  const [search, setSearch] = useState<Search>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    if (hasFailed) return;
    const opening = opened.get(loadIndex) ?? loadIndex().then(openSearchIndex);
    opened.set(loadIndex, opening);
    opening.then(
      (ready) => setSearch(() => ready),
      () => {
        opened.delete(loadIndex);
        setFailed(true);
      },
    );
  }, [loadIndex, hasFailed]);

  return { search, hasFailed, retry: () => setFailed(false) };
}
