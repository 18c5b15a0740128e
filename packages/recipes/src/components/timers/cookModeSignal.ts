import { useEffect, useSyncExternalStore } from 'react';

let isOpen = false;
const listeners = new Set<() => void>();

function setOpen(open: boolean): void {
  isOpen = open;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Cook mode keeps focus inside itself, so it shows the timers there and the floating tray stands down. */
export function useTakeOverTimers(): void {
  useEffect(() => {
    setOpen(true);
    return () => setOpen(false);
  }, []);
}

export function useAreTimersTakenOver(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => isOpen,
    () => false,
  );
}
