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

/** The item that a key leads to. Along the flow it goes in order, and across the flow by position. */
export function moveByArrow(
  key: string,
  items: HTMLElement[],
  index: number,
  flow: 'down' | 'across',
): HTMLElement | undefined {
  if (key === 'Home' || key === 'End') return items.at(key === 'Home' ? 0 : -1);
  const [step, from] = [STEPS[key], items[index]];
  if (!step || !from) return undefined;
  const along = step[flow === 'down' ? 1 : 0];
  return (along ? items[index + along] : nearest(items, from, step)) ?? from;
}
