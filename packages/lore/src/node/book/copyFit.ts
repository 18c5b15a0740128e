// Typst neither balances a last page's columns nor minds a chapter that ends three lines into a page.
// So the book is set several times, as a compositor would, and each chapter keeps its best attempt.

/** How one chapter is set. */
export interface Fit {
  /** Multiplies the distance from one line to the next. */
  pitch: number;
  /** The share of the last page's height to keep clear, which evens out its columns. */
  tail: number;
}

/** Where a chapter ended. */
export interface Ending {
  pages: number;
  /** How much of the last page is used, from 0 to 1. */
  fill: number;
}

type Measure = (fits: Fit[]) => Ending[];

const PITCHES = [1, 0.97, 1.03, 0.94, 1.06, 0.91];
const GOOD_FILL = 0.5;
/** Columns never break exactly in the middle, so they need spare room: as little as will do. */
const SLACKS = [0.012, 0.025, 0.04, 0.06, 0.09, 0.13, 0.2];
const SMALLEST_TAIL = 0.04;

interface Attempt extends Ending {
  pitch: number;
}

function choosePitches(count: number, measure: Measure): Attempt[] {
  let best: Attempt[] = Array.from({ length: count }, () => ({ pitch: 1, pages: 0, fill: -1 }));
  for (const pitch of PITCHES) {
    if (best.every(({ fill }) => fill >= GOOD_FILL)) break;
    const endings = measure(
      best.map((kept) => ({ pitch: kept.fill < GOOD_FILL ? pitch : kept.pitch, tail: 0 })),
    );
    best = best.map((kept, index) => {
      const ending = endings[index];
      return ending && ending.fill > kept.fill ? { ...ending, pitch } : kept;
    });
  }
  return best;
}

/** Finds, for each of `count` chapters, a setting that fills its last page well and evenly. */
export function copyFit(count: number, measure: Measure): Fit[] {
  const attempts = choosePitches(count, measure);
  const settled = new Map<number, Fit>();
  for (const slack of SLACKS) {
    if (settled.size === count) break;
    const fits = attempts.map(({ pitch, fill }, index) => {
      const tail = 1 - fill - slack;
      return settled.get(index) ?? { pitch, tail: tail < SMALLEST_TAIL ? 0 : tail };
    });
    const endings = measure(fits);
    fits.forEach((fit, index) => endings[index]?.pages === attempts[index]?.pages && settled.set(index, fit));
  }
  return attempts.map(({ pitch }, index) => settled.get(index) ?? { pitch, tail: 0 });
}
