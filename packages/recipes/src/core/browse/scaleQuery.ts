import type { Adjustment } from '../amounts/adjust';
import { MEASURES, type Measures } from '../amounts/convert';

const SMALLEST_FACTOR = 0.01;
const LARGEST_FACTOR = 100;

export function isUsableFactor(factor: unknown): factor is number {
  return typeof factor === 'number' && factor >= SMALLEST_FACTOR && factor <= LARGEST_FACTOR;
}

/** Reads `?scale=1.5`. Anything that is not a usable number is 1. */
export function scaleFromQuery(query: URLSearchParams): number {
  const factor = Number(query.get('scale'));
  return isUsableFactor(factor) ? factor : 1;
}

export function scaleToQuery(factor: number): URLSearchParams {
  const rounded = Number(factor.toPrecision(7));
  return new URLSearchParams(rounded === 1 ? {} : { scale: String(rounded) });
}

/** Reads `?measures=us` or `metric`. With neither, the visitor's own choice holds. */
export function measuresFromQuery(query: URLSearchParams): Measures | undefined {
  return MEASURES.find((measures) => measures === query.get('measures')?.toLowerCase());
}

export function adjustmentToQuery({ factor, measures }: Adjustment): URLSearchParams {
  const query = scaleToQuery(factor);
  if (measures !== 'written') query.set('measures', measures);
  return query;
}

export function withQuery(href: string, query: URLSearchParams | string): string {
  return String(query) ? `${href}?${query}` : href;
}
