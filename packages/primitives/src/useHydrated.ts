import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => undefined;

/** False on a server and while hydrating, so that the first render can match the prerendered page. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
