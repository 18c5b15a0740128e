import { expect, it } from 'vitest';
import { copyFit } from './copyFit';

/** A chapter of this many pages, whose columns waste 3% of a page when they are evened out. */
const chapter =
  (length) =>
  ({ spread, tail }) => {
    const used = length * spread + (tail && tail + 0.03);
    return { pages: Math.ceil(used), fill: used - Math.ceil(used) + 1 };
  };

it('leaves a well-filled chapter at its natural size, and evens out its columns', () => {
  const { spread, tail } = copyFit(chapter(2.6));
  expect(spread).toBe(1);
  expect(tail).toBeCloseTo(0.355);
});

it('pulls a few stray lines back on to the page before', () => {
  expect(chapter(2.05)(copyFit(chapter(2.05))).pages).toBe(2);
});

it('spreads a chapter that cannot lose a page', () => {
  expect(1.3 * copyFit(chapter(1.3)).spread).toBeGreaterThan(1.45);
});

it('does not enlarge a chapter that is simply short', () => {
  expect(copyFit(chapter(0.2)).spread).toBe(1);
});
