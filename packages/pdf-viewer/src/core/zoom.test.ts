import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitScale, readZoom, stepScale, ZOOM_STEPS } from './zoom';

test('stepping visits every step from 0.1 to 10, and stops at each end', () => {
  expect(ZOOM_STEPS.map((step) => stepScale(step, 1))).toEqual([...ZOOM_STEPS.slice(1), 10]);
  expect(ZOOM_STEPS.map((step) => stepScale(step, -1))).toEqual([0.1, ...ZOOM_STEPS.slice(0, -1)]);
});

test('a step from a fitted scale is large enough to see', () => {
  expect([stepScale(0.995, 1), stepScale(1.005, -1)]).toEqual([1.1, 0.9]);
});

test.each([
  ['page-fit', 0.5],
  ['page-width', 2],
  ['auto', 1.25],
] as const)('%s measures both pages of an unequal spread', (rule, scale) => {
  const spread = [
    { width: 100, height: 800 },
    { width: 400, height: 200 },
  ];
  expect(fitScale(rule, spread, { width: 1000, height: 400 })).toBe(scale);
});

test('page-fit stays in range, and fits unless the range forbids it', () => {
  const size = fc.record({
    width: fc.integer({ min: 1, max: 9000 }),
    height: fc.integer({ min: 1, max: 9000 }),
  });
  fc.assert(
    fc.property(size, size, (page, room) => {
      const scale = fitScale('page-fit', [page], room);
      const fits = page.width * scale <= room.width + 1e-6 && page.height * scale <= room.height + 1e-6;
      return scale >= 0.1 && scale <= 10 && (fits || scale === 0.1);
    }),
  );
});

test('a zoom from outside is clamped or refused', () => {
  expect([30, 0.01, 'page-fit'].map(readZoom)).toEqual([10, 0.1, 'page-fit']);
  expect([0, -1, NaN, 'huge', null].map(readZoom).filter(Boolean)).toEqual([]);
});
