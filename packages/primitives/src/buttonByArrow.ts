import type { KeyboardEvent } from 'react';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest item in a direction, favouring those in line with the start. */
function nearest(
  items: HTMLElement[],
  from: HTMLElement,
  [across, down]: [number, number],
): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  let best: { item: HTMLElement; distance: number } | undefined;
  for (const item of items) {
    const { x, y } = item.getBoundingClientRect();
    const ahead = (x - start.x) * across + (y - start.y) * down;
    const distance = ahead + 3 * Math.abs((x - start.x) * down + (y - start.y) * across);
    if (ahead > 1 && distance < (best?.distance ?? Infinity)) best = { item, distance };
  }
  return best?.item;
}

/**
 * The button that an arrow key, Home or End leads to, in a list or grid that has one tab stop. Along the
 * flow it goes in order, and across the flow by position. The key then does nothing else.
 */
export function buttonByArrow(
  event: KeyboardEvent<HTMLElement>,
  flow: 'down' | 'across',
  from = event.target as HTMLElement,
): HTMLElement | undefined {
  const { key } = event;
  const step = STEPS[key];
  if (event.altKey || event.ctrlKey || event.metaKey || !(step || key === 'Home' || key === 'End')) return;
  event.preventDefault();
  const buttons: HTMLElement[] = [...event.currentTarget.querySelectorAll('button')];
  if (!step) return buttons.at(key === 'Home' ? 0 : -1);
  const along = step[flow === 'down' ? 1 : 0];
  return (along ? buttons[buttons.indexOf(from) + along] : nearest(buttons, from, step)) ?? from;
}
