import type { Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { median } from './medians';

const FRAME_MS = 16;

/** Types into the focused field, and times each key from its event until the page is laid out again. */
export async function measureKeystrokes(what: string, page: Page, queries: string[]): Promise<Measurement> {
  const recorded = await page.evaluateHandle(() => {
    const found: number[] = [];
    let started = 0;
    addEventListener('input', () => (started = performance.now()), true);
    // React has rendered by the time that the event bubbles this far. Reading a height forces layout.
    addEventListener('input', () => document.body.offsetHeight && found.push(performance.now() - started));
    return found;
  });
  for (const query of queries) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(query, { delay: 120 });
  }

  const times = await recorded.jsonValue();
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN;
  return {
    what,
    measured: `median ${median(times).toFixed(1)} ms; 95th percentile ${slow.toFixed(1)} ms`,
    target: `median under ${FRAME_MS} ms`,
    met: median(times) < FRAME_MS,
  };
}
