// Typst neither balances a last page's columns nor minds a chapter that ends three lines into a page.
// So each chapter is set several times, as a compositor would, and keeps its best attempt.

/** How one chapter is set. */
export interface Fit {
  /** Multiplies the area that the text takes, through small changes to its size and leading. */
  spread: number;
  /** The share of the last page's height to keep clear, which evens out its columns. */
  tail: number;
}

/** Where a chapter ended. */
export interface Ending {
  pages: number;
  /** How much of the last page is used, from 0 to 1. */
  fill: number;
}

type Measure = (fit: Fit) => Ending;

/** Least noticeable first. */
const SPREADS = [1, 0.94, 1.06, 0.89, 1.12, 0.84, 1.18, 0.8, 1.24];
const GOOD_FILL = 0.45;
/** Columns never break exactly in the middle, so they need spare room: as little as will do. */
const SLACKS = [0.012, 0.025, 0.045, 0.07, 0.11, 0.18];
const SMALLEST_TAIL = 0.04;
/** A longer chapter, such as a whole folder, is slow to set and is set only once. */
const MOST_PAGES_TRIED = 20;

function chooseSpread(measure: Measure): Ending & { spread: number } {
  let best = { spread: 1, pages: 0, fill: -1 };
  for (const spread of SPREADS) {
    const ending = measure({ spread, tail: 0 });
    if (ending.fill > best.fill) best = { ...ending, spread };
    // A chapter that is simply short cannot be helped.
    if (best.fill >= GOOD_FILL || ending.pages === 1 || ending.pages > MOST_PAGES_TRIED) break;
  }
  return best;
}

/** Finds a setting that fills a chapter's last page well and evenly. */
export function copyFit(measure: Measure): Fit {
  const { spread, pages, fill } = chooseSpread(measure);
  if (pages > MOST_PAGES_TRIED) return { spread, tail: 0 };
  const tails = SLACKS.map((slack) => 1 - fill - slack).filter((tail) => tail >= SMALLEST_TAIL);
  return { spread, tail: tails.find((tail) => measure({ spread, tail }).pages === pages) ?? 0 };
}
