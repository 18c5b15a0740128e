import { withChunkTimeout } from '@site/primitives/core';
import type { Metric } from 'web-vitals';

/** Passes the page's Web Vitals to `onReport`. With no callback, nothing is loaded or measured. */
export async function reportWebVitals(onReport?: (metric: Metric) => void): Promise<void> {
  if (!onReport) return;
  const { onCLS, onFCP, onINP, onLCP, onTTFB } = await withChunkTimeout(import('web-vitals'));
  for (const observe of [onCLS, onFCP, onINP, onLCP, onTTFB]) observe(onReport);
}
