import { seededRandom } from '@site/primitives/core';
import { createNoise2D } from 'simplex-noise';
import { subdivide, type Box, type Point } from './geometry';

/** Gives a number from `low` up to `high`. */
export type Random = (low: number, high: number) => number;

/** The same numbers for the same seed on every machine. */
export function createRandom(seed: number): Random {
  const next = seededRandom(seed);
  return (low, high) => low + next() * (high - low);
}

/** Bays, coves and crinkles, as wavelength and height. */
const OCTAVES = [
  [64, 6],
  [24, 3.2],
  [9, 1.3],
] as const;

/**
 * Makes a function that roughens lines. A point's shift depends only on where it is, so two
 * realms that share an edge still share it afterwards, and a stream still meets its river.
 */
export function createRoughener(seed: number): (line: Point[], amount?: number) => Point[] {
  const random = createRandom(seed);
  const noise = createNoise2D(() => random(0, 1));
  const shift = (x: number, y: number): number =>
    OCTAVES.reduce((sum, [wavelength, height]) => sum + height * noise(x / wavelength, y / wavelength), 0);
  return (line, amount = 1) =>
    subdivide(line, 2.5).map(({ x, y }) => ({
      x: x + amount * shift(x, y),
      y: y + amount * shift(x + 5000, y + 5000),
    }));
}

/** Points in staggered, jostled rows: evenly spread, with no visible grid. */
export function scatter(box: Box, across: number, down: number, random: Random): Point[] {
  const points: Point[] = [];
  for (let row = 0, y = box.top; y < box.bottom; row++, y += down) {
    for (let x = box.left + (row % 2) * (across / 2); x < box.right; x += across) {
      points.push({ x: x + across * random(-0.3, 0.3), y: y + down * random(-0.3, 0.3) });
    }
  }
  return points;
}
