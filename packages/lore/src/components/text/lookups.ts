import type { Part } from '@site/primitives/core';
import { createContext, type ComponentType } from 'react';
import type { Lookups } from '../../core/views';

/** What text needs to draw its links and pictures, without passing it through every level of the tree. */
export const LookupsContext = createContext<Lookups & { Part?: ComponentType<Part> }>({
  previews: {},
  hrefs: {},
  pictures: {},
});

/** Keys come from content, and "constructor" is a fine name for a god. */
export function lookUp<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
