import type { Page } from '@playwright/test';
import type { Measurement } from '../measurement';
import { median } from './medians';

/**
 * Types into the focused field, and times each key from its event until the page is laid out again.
 * Work that is put off until after the key shows as the longest stall between two frames.
 */
export async function measureKeystrokes(what: string, page: Page, queries: string[]): Promise<Measurement> {
  const recorded = await page.evaluateHandle(() => {
    const found = { times: [] as number[], stall: 0 };
    let started = 0;
    addEventListener('input', () => (started = performance.now()), true);
    // React has rendered by the time that the event bubbles this far. Reading a height forces layout.
    addEventListener(
      'input',
      () => document.body.offsetHeight && found.times.push(performance.now() - started),
    );
    void (async () => {
      for (let last = performance.now(); ; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        found.stall = Math.max(found.stall, performance.now() - last);
      }
    })();
    return found;
  });
  for (const query of queries) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(query, { delay: 120 });
  }

  const { times, stall } = await recorded.jsonValue();
  const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN;
  return {
    what,
    measured: `median ${median(times).toFixed(1)} ms; 95th percentile ${slow.toFixed(1)} ms; longest stall ${stall.toFixed(0)} ms`,
  };
}
