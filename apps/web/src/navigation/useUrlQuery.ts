import { useHydrated } from '@site/primitives';
import { useCallback, useContext, useMemo } from 'react';
import { useNavigate } from 'react-router-dom';
import { ShownLocation } from './context';

/** Changes the address in place, unless the visitor has already set off for another page. */
function useReplace(): (part: { search: string } | { hash: string }) => void {
  const { pathname } = useContext(ShownLocation);
  const navigate = useNavigate();
  return useCallback(
    (part) => {
      if (location.pathname !== pathname) return;
      const state: unknown = (history.state as { usr?: unknown } | null)?.usr;
      void navigate(
        { pathname, search: location.search, hash: location.hash, ...part },
        { replace: true, state },
      );
    },
    [navigate, pathname],
  );
}

/** The query string, which is empty until the page has hydrated. Setting it adds no history and scrolls nothing. */
export function useUrlQuery(): [URLSearchParams, (query: URLSearchParams) => void] {
  const { search } = useContext(ShownLocation);
  const isHydrated = useHydrated();
  const replace = useReplace();
  return [
    useMemo(() => new URLSearchParams(isHydrated ? search : ''), [isHydrated, search]),
    useCallback((query) => replace({ search: query.toString() }), [replace]),
  ];
}

/** The fragment, without its `#` and still encoded. It behaves as `useUrlQuery` does. */
export function useUrlHash(): [string, (hash: string) => void] {
  const { hash } = useContext(ShownLocation);
  const replace = useReplace();
  return [useHydrated() ? hash.slice(1) : '', useCallback((next) => replace({ hash: next }), [replace])];
}

export { useNavigate as useGoTo };
