import { createStore } from './store';

const MAX_VISITS = 50;
const SAVE_DELAY = 300;

export interface VisitMemory<T> {
  recall: (visitId: string) => T | undefined;
  /** Cheap enough to call on every movement. */
  keep: (visitId: string, value: T) => void;
}

/** How the latest steps of the browser's history were left, so that Back and a reload can put them back. */
export function createVisitMemory<T>(key: string, isValid: (value: unknown) => value is T): VisitMemory<T> {
  const isVisit = (entry: unknown): entry is [string, T] => Array.isArray(entry) && isValid(entry[1]);
  const store = createStore<[string, T][]>({
    key,
    version: 1,
    initial: [],
    read: (data) => (Array.isArray(data) ? data.filter(isVisit) : undefined),
  });
  const unsaved = new Map<string, T>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    const others = store.get().filter(([id]) => !unsaved.has(id));
    if (unsaved.size > 0) store.set([...others, ...unsaved].slice(-MAX_VISITS));
    unsaved.clear();
  }

  return {
    recall: (visitId) => unsaved.get(visitId) ?? store.get().find(([id]) => id === visitId)?.[1],
    keep(visitId, value) {
      unsaved.set(visitId, value);
      clearTimeout(timer);
      timer = setTimeout(save, SAVE_DELAY);
      addEventListener('pagehide', save);
    },
  };
}
