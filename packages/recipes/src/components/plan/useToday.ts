import { useSyncExternalStore } from 'react';
import { today } from '../../core/plan/days';

function subscribe(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A phone's tab stays open for days, so the date is read again whenever it is looked at. */
export function useToday(): string {
  return useSyncExternalStore(subscribe, () => today());
}
