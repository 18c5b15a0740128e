import { createStore, createVisitMemory } from '@site/primitives';
import { readZoom, type Zoom } from '../../core/zoom';
import { debounce } from '../lifetime';
import type { Book } from '../Book';
import type { Target } from '../pages/offsetTo';
import type { Place } from '../pages/types';

const MAX_BOOKMARKS = 50;
const SAVE_DELAY = 300;

/** Where a document was left. */
export interface Bookmark extends Place {
  key: string;
  zoom: Zoom;
  /** Present if the reader chose otherwise than the host. */
  spreads?: boolean;
}

function isBookmark(value: unknown): value is Bookmark {
  const { key, page, x, y, zoom, spreads } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof key === 'string' &&
    Number.isInteger(page) &&
    [x, y].every(Number.isFinite) &&
    !!readZoom(zoom) &&
    (spreads === undefined || typeof spreads === 'boolean')
  );
}

const bookmarks = createStore<Bookmark[]>({
  key: 'pdf-viewer:bookmarks',
  version: 1,
  initial: [],
  read: (data) => (Array.isArray(data) ? data.filter(isBookmark) : undefined),
});

const visits = createVisitMemory('pdf-viewer:visits', isBookmark);

export function findBookmark(key: string): Bookmark | undefined {
  return bookmarks.get().find((bookmark) => bookmark.key === key);
}

/** Where a document was left in one step of the host's history. */
export function findVisit(key: string, visitId: string | undefined): Bookmark | undefined {
  return visitId === undefined ? undefined : visits.recall(`${visitId} ${key}`);
}

/** A fitted page is shown whole, wherever it had been scrolled to. */
export function targetAt(place: Place, zoom: Zoom): Target {
  return { page: place.page, corner: zoom === 'page-fit' ? undefined : place };
}

export function returnTo({ stage, layout }: Book, place: Place): Promise<boolean> {
  return stage.show(targetAt(place, layout.get().zoom));
}

interface Keeping {
  /** The host's choice. */
  spreads: boolean;
  currentVisit: () => string | undefined;
  signal: AbortSignal;
}

/** Keeps a book's bookmark up to date, and its place in the present visit. */
export function keepBookmark(
  { key, stage, layout, viewer }: Book,
  { spreads, currentVisit, signal }: Keeping,
): void {
  let unsaved: Bookmark | undefined;

  function save(): void {
    const others = bookmarks.get().filter((bookmark) => bookmark.key !== key);
    if (unsaved) bookmarks.set([unsaved, ...others].slice(0, MAX_BOOKMARKS));
    unsaved = undefined;
  }

  const saveSoon = debounce(save, SAVE_DELAY, signal);
  function note(): void {
    const { wantsSpreads } = layout.get();
    const zoom = layout.chosenZoom;
    unsaved = { ...stage.place, key, zoom, spreads: wantsSpreads === spreads ? undefined : wantsSpreads };
    const visitId = currentVisit();
    if (visitId !== undefined) visits.keep(`${visitId} ${key}`, unsaved);
    saveSoon();
  }

  note();
  // Noted as the reader moves, because the pages may already be gone when the book closes.
  viewer.eventBus.on('updateviewarea', note);
  window.addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', save);
}
