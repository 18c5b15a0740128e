import type { PDFDocumentProxy } from 'pdfjs-dist';
import { findMatches, type Match, type Query } from '../../core/findMatches';
import { debounce } from '../lifetime';
import type { Jumps } from '../navigation/Jumps';
import { Observable } from '../Observable';
import { boxOf } from '../pages/geometry';
import type { Stage } from '../pages/Stage';
import type { Viewer } from '../pages/types';
import type { Highlights } from './Highlights';
import { pageTextReader } from './pageTexts';

const TYPING_DELAY = 250;
/** Pages asked for together, so that a slow network is not waited on once for each. */
const PAGES_AT_ONCE = 8;

export interface Hit extends Match {
  page: number;
  indexOnPage: number;
}

export interface FindState {
  isOpen: boolean;
  query: Query;
  /** In the order of the book. */
  hits: readonly Hit[];
  selected?: Hit;
  isSearching: boolean;
}

interface Parts {
  pdf: PDFDocumentProxy;
  viewer: Viewer;
  stage: Stage;
  jumps: Jumps;
}

/** Searches from the page on show to the end and round again, reporting matches as it finds them. */
export class Finder extends Observable<FindState> {
  readonly #book: Parts;
  readonly #highlights: Highlights;
  readonly #signal: AbortSignal;
  readonly #textOf: ReturnType<typeof pageTextReader>;
  readonly #searchSoon: () => void;
  #latestSearch = 0;

  constructor(book: Parts, highlights: Highlights, signal: AbortSignal) {
    super({
      isOpen: false,
      query: { text: '', matchCase: false, wholeWords: false },
      hits: [],
      isSearching: false,
    });
    this.#book = book;
    this.#highlights = highlights;
    this.#signal = signal;
    this.#textOf = pageTextReader(book.pdf);
    this.#searchSoon = debounce(() => this.get().isOpen && void this.#search(), TYPING_DELAY, signal);
  }

  open(query?: Query): void {
    if (this.get().isOpen && !query) return;
    this.update({ isOpen: true, query: query ?? this.get().query });
    void this.#search();
  }

  close(): void {
    this.#clear();
    this.update({ isOpen: false, isSearching: false });
  }

  edit(changes: Partial<Query>): void {
    const query = { ...this.get().query, ...changes };
    this.#clear();
    this.update({ query, isSearching: query.text.trim() !== '' });
    this.#searchSoon();
  }

  step(direction: 1 | -1): void {
    const { hits, selected } = this.get();
    const next = selected && hits.at((hits.indexOf(selected) + direction) % hits.length);
    if (next) void this.select(next);
  }

  async select(hit: Hit, { isJump = false } = {}): Promise<void> {
    const { viewer, stage, jumps } = this.#book;
    const previous = this.get().selected;
    this.update({ selected: hit });
    if (hit.page !== stage.get().page) {
      if (isJump) jumps.mark();
      const { top, bottom } = boxOf(viewer, hit.page);
      const isInSight = bottom > 0 && top < viewer.container.clientHeight;
      if (isInSight) stage.update({ page: hit.page });
      else await stage.show({ page: hit.page }, { glide: false });
    }
    if (this.#signal.aborted || this.get().selected !== hit) return;
    this.#highlights.selected = { pageIdx: hit.page - 1, matchIdx: hit.indexOnPage };
    if (previous) this.#repaint(previous.page);
    this.#highlights.onSelectedShown = (element) => stage.scroller.reveal(element);
    this.#repaint(hit.page);
  }

  async #search(): Promise<void> {
    this.#clear();
    const search = this.#latestSearch;
    const { query } = this.get();
    const { numPages } = this.#book.pdf;
    const start = this.#book.stage.get().page;
    const queue = Array.from({ length: numPages }, (_, index) => ((start - 1 + index) % numPages) + 1);
    this.update({ isSearching: query.text.trim() !== '' });

    // The page on show goes alone, so that its matches wait for no other page.
    for (let size = 1; this.get().isSearching && queue.length > 0; size = PAGES_AT_ONCE) {
      const read = queue.splice(0, size).map(async (page) => ({ page, text: await this.#textOf(page) }));
      const pages = await Promise.all(read);
      if (this.#signal.aborted || search !== this.#latestSearch) return;
      for (const { page, text } of pages) this.#add(page, findMatches(text, query));
    }
    this.update({ isSearching: false });
  }

  #add(page: number, matches: Match[]): void {
    const added = matches.map((match, indexOnPage) => ({ ...match, page, indexOnPage }));
    if (!added[0]) return;
    this.#highlights.setMatches(page, matches);
    this.#repaint(page);
    this.update({ hits: [...this.get().hits, ...added].sort((a, b) => a.page - b.page) });
    if (!this.get().selected) void this.select(added[0], { isJump: true });
  }

  #clear(): void {
    this.#latestSearch += 1;
    this.#highlights.clear();
    this.#repaint();
    this.update({ hits: [], selected: undefined });
  }

  /** Redraws the highlights of one page, or of all. */
  #repaint(page = 0): void {
    this.#book.viewer.eventBus.dispatch('updatetextlayermatches', { source: this, pageIndex: page - 1 });
  }
}
