import type { Match } from '../../core/findMatches';

/**
 * What pdf.js's text layers read from a find controller in order to highlight matches. Its own controller
 * reads a book from the first page on, wherever the reader is, and cannot go to a chosen match.
 */
export class Highlights {
  readonly highlightMatches = true;
  readonly state = { highlightAll: true };
  pageMatches: number[][] = [];
  pageMatchesLength: number[][] = [];
  selected = { pageIdx: -1, matchIdx: -1 };
  /** Called once, when the selected match is next on the page. */
  onSelectedShown?: (element: HTMLElement) => void;

  clear(): void {
    this.pageMatches = [];
    this.pageMatchesLength = [];
    this.selected = { pageIdx: -1, matchIdx: -1 };
    this.onSelectedShown = undefined;
  }

  setMatches(page: number, matches: readonly Match[]): void {
    this.pageMatches[page - 1] = matches.map(({ start }) => start);
    this.pageMatchesLength[page - 1] = matches.map(({ length }) => length);
  }

  setDocument(): void {
    // pdf.js announces its document here, but `Finder` is the one that reads it.
  }

  scrollMatchIntoView({ element }: { element: HTMLElement | null }): void {
    const { onSelectedShown } = this;
    if (!element || !onSelectedShown) return;
    this.onSelectedShown = undefined;
    // pdf.js calls this while it is still building the text layer.
    requestAnimationFrame(() => onSelectedShown(element));
  }
}
