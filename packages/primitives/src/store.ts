import { useSyncExternalStore } from 'react';

export interface StoreOptions<T> {
  /** The name in `localStorage`. */
  key: string;
  /** Raise it when the shape changes, and teach `read` the old shape. */
  version: number;
  /** The value on a server, and when nothing usable is stored. */
  initial: T;
  /** Checks stored data, migrating it from an earlier version. Returns `undefined` for rubbish. */
  read: (data: unknown, version: number) => T | undefined;
  /** The same for every site on a host, so it is kept once. @default false */
  isShared?: boolean;
}

export interface Store<T> {
  initial: T;
  get: () => T;
  /** Returns false when the value could not be saved. It then lasts as long as the page. */
  set: (value: T) => boolean;
  /** Hears changes from this tab and from others. */
  subscribe: (listener: () => void) => () => void;
}

let site = '';

/**
 * Sites under one host name share its storage, so this gives each store a name of the site's own. Call it
 * before any is read. A store starts from what is under its plain name, which is left for the other sites.
 */
export function keepStoresUnder(subPath: string): void {
  site = subPath;
}

/** A versioned value in `localStorage` that keeps working when storage is blocked, full or corrupt. */
export function createStore<T>({ key, version, initial, read, isShared }: StoreOptions<T>): Store<T> {
  const listeners = new Set<() => void>();
  let current: { value: T } | undefined;
  let belongsToLaterRelease = false;
  let isSaved = true;

  const ownKey = (): string => (isShared ? key : site + key);
  const notify = (): void => listeners.forEach((listener) => listener());

  function load(): T {
    try {
      const text = localStorage.getItem(ownKey()) ?? localStorage.getItem(key);
      const stored = JSON.parse(text ?? '') as { version: number; data: unknown };
      belongsToLaterRelease = stored.version > version;
      return (stored.version <= version ? read(stored.data, stored.version) : undefined) ?? initial;
    } catch {
      return initial;
    }
  }

  function save(data: T): boolean {
    if (belongsToLaterRelease) return false;
    try {
      localStorage.setItem(ownKey(), JSON.stringify({ version, data }));
      return true;
    } catch {
      return false;
    }
  }

  function reload(): void {
    current = { value: load() };
    notify();
  }

  function open(): { value: T } {
    globalThis.addEventListener?.('storage', (event) => (event.key ?? ownKey()) === ownKey() && reload());
    // A page that Back brings out of the browser's memory has heard nothing of what others stored meanwhile.
    globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && isSaved && reload());
    return { value: load() };
  }

  return {
    initial,
    get: () => (current ??= open()).value,
    set(value) {
      (current ??= open()).value = value;
      isSaved = save(value);
      notify();
      return isSaved;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** The store's value; its initial value on a server and while hydrating. */
export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.initial);
}
