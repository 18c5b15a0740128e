import type { LinkComponent } from '@site/primitives';
import { createContext } from 'react';
import type { Lookups } from '../../core/views';

export interface TextSurroundings extends Lookups {
  Link: LinkComponent;
}

/** What text needs to draw its links and pictures, without passing it through every level of the tree. */
export const LookupsContext = createContext<TextSurroundings>({
  previews: {},
  hrefs: {},
  pictures: {},
  Link: 'a',
});

/** Keys come from content, and "constructor" is a fine name for a god. */
export function lookUp<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
