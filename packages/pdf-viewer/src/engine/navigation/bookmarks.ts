import { createStore } from '@site/primitives';
import { readZoom, type Zoom } from '../../core/zoom';
import { debounce } from '../lifetime';
import type { Book } from '../Book';
import type { Place } from '../pages/types';

const MAX_BOOKMARKS = 50;
const SAVE_DELAY = 300;

/** Where a document was left. */
export interface Bookmark extends Place {
  key: string;
  zoom: Zoom;
}

function isBookmark(value: unknown): value is Bookmark {
  const { key, page, x, y, zoom } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof key === 'string' && Number.isInteger(page) && [x, y].every(Number.isFinite) && !!readZoom(zoom)
  );
}

const bookmarks = createStore<Bookmark[]>({
  key: 'pdf-viewer:bookmarks',
  version: 1,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isBookmark) : undefined),
});

export function findBookmark(key: string): Bookmark | undefined {
  return bookmarks.get().find((bookmark) => bookmark.key === key);
}

/** Keeps a book's bookmark up to date. */
export function keepBookmark({ key, stage, layout, viewer }: Book, signal: AbortSignal): void {
  let unsaved: Bookmark | undefined;

  function save(): void {
    const others = bookmarks.get().filter((bookmark) => bookmark.key !== key);
    if (unsaved) bookmarks.set([unsaved, ...others].slice(0, MAX_BOOKMARKS));
    unsaved = undefined;
  }

  const saveSoon = debounce(save, SAVE_DELAY, signal);
  // Noted as the reader moves, because the pages may already be gone when the book closes.
  viewer.eventBus.on('updateviewarea', () => {
    unsaved = { ...stage.place, key, zoom: layout.get().zoom };
    saveSoon();
  });
  window.addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', save);
}
