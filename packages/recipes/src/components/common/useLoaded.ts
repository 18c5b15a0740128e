import { useEffect, useState } from 'react';

export interface Loaded<T> {
  value: T | undefined;
  hasFailed: boolean;
  retry: () => void;
}

/** Loads something once it is wanted. A failure leaves the page as it is, with a way to try again. */
export function useLoaded<T>(load: (() => Promise<T>) | undefined, isWanted: boolean): Loaded<T> {
  const [outcome, setOutcome] = useState<{ value: T } | 'failed'>();
  useEffect(() => {
    if (!isWanted || outcome) return;
    load?.().then(
      (value) => setOutcome({ value }),
      () => setOutcome('failed'),
    );
  }, [load, isWanted, outcome]);
  return {
    value: typeof outcome === 'object' ? outcome.value : undefined,
    hasFailed: outcome === 'failed',
    retry: () => setOutcome(undefined),
  };
}
