import { useSyncExternalStore } from 'react';
import type { Observable } from '../../engine/Observable';

const nothing = (): undefined => undefined;
const neverChanges = (): (() => void) => nothing;

/** The present state of part of a book. It is empty while no book is open. */
export function useObserved<State extends object>(observable: Observable<State>): State;
export function useObserved<State extends object>(observable: Observable<State> | undefined): Partial<State>;
export function useObserved<State extends object>(observable: Observable<State> | undefined): Partial<State> {
  return (
    useSyncExternalStore(observable?.subscribe ?? neverChanges, observable?.get ?? nothing, nothing) ?? {}
  );
}
