import { useState } from 'react';
import { useUrlQuery } from '../../navigation/useUrlQuery';

/** The query string, as it is about to be. The router follows a moment later, which is too late for typing. */
export function useInstantQuery(): ReturnType<typeof useUrlQuery> {
  const [query, setQuery] = useUrlQuery();
  const [pending, setPending] = useState<URLSearchParams>();
  if (pending?.toString() === query.toString()) setPending(undefined);
  return [
    pending ?? query,
    (next) => {
      setPending(next);
      setQuery(next);
    },
  ];
}
