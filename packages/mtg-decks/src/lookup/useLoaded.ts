import { useEffect, useState } from 'react';

export interface Loaded<T> {
  value?: T;
  error?: Error;
  retry: () => void;
}

/** The result of `load`, which runs again when it changes. A result that comes late is dropped. */
export function useLoaded<T>(load: (() => Promise<T>) | undefined): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{ load: unknown; attempt: number; value?: T; error?: Error }>();

  useEffect(() => {
    let isCurrent = true;
    load?.().then(
      (value) => isCurrent && setResult({ load, attempt, value }),
      (error: Error) => isCurrent && setResult({ load, attempt, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load, attempt]);

  const current = result && result.load === load && result.attempt === attempt ? result : undefined;
  return { value: current?.value, error: current?.error, retry: () => setAttempt(attempt + 1) };
}
