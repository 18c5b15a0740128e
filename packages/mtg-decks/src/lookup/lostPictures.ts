import { useSyncExternalStore } from 'react';

const lost = new Set<string | undefined>();
const listeners = new Set<() => void>();
let retries = 0;

const notify = (): void => listeners.forEach((listener) => listener());

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Has every picture on the page that failed try again. */
export function retryPictures(): void {
  retries += 1;
  lost.clear();
  notify();
}

export function reportPicture(src: string, hasArrived: boolean): void {
  if (hasArrived ? lost.delete(src) : lost.add(src)) notify();
  if (!hasArrived) addEventListener('online', retryPictures);
}

/** Changes whenever the pictures that failed should try again. */
export function usePictureRetries(): number {
  return useSyncExternalStore(
    subscribe,
    () => retries,
    () => 0,
  );
}

/** Whether any of these pictures has failed since the last retry. */
export function useIsAnyLost(sources: () => (string | undefined)[]): boolean {
  return useSyncExternalStore(
    subscribe,
    () => lost.size > 0 && sources().some((src) => lost.has(src)),
    () => false,
  );
}
