import { useEffect, useRef, useState } from 'react';

export interface Loaded<T> {
  value?: T;
  hasFailed: boolean;
  error?: Error;
  retry: () => void;
}

/**
 * Calls `load` once it is given, and keeps the outcome until `key` changes or `retry` is called.
 * `load` needs no memoising, and an outcome that comes after its key has changed is dropped.
 */
export function useLoaded<T>(load: (() => Promise<T>) | undefined, key?: unknown): Loaded<T> {
  const [last, setLast] = useState<Omit<Loaded<T>, 'retry'> & { key: unknown }>();
  const outcome = last?.key === key ? last : undefined;
  const isDue = Boolean(load) && !outcome;

  const latestLoad = useRef(load);
  useEffect(() => {
    latestLoad.current = load;
  });

  useEffect(() => {
    if (!isDue) return;
    let isCurrent = true;
    latestLoad.current?.().then(
      (value) => isCurrent && setLast({ key, value, hasFailed: false }),
      (error: Error) => isCurrent && setLast({ key, error, hasFailed: true }),
    );
    return () => {
      isCurrent = false;
    };
  }, [isDue, key]);

  return { hasFailed: false, ...outcome, retry: () => setLast(undefined) };
}
