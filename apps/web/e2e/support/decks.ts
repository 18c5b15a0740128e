import type { Locator, Page } from '@playwright/test';

export const tiles = (page: Page) => page.getByRole('list', { name: 'Decks' }).getByRole('listitem');

/** How many of the elements share each top or left edge. */
export const linesOf = (items: Locator, edge: 'top' | 'left') =>
  items.evaluateAll((elements, side) => {
    const edges = elements.map((element) => Math.round(element.getBoundingClientRect()[side]));
    return [...new Set(edges)].map((line) => edges.filter((other) => other === line).length);
  }, edge);
