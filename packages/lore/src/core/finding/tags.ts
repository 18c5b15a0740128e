import { groupBy } from '@site/primitives/core';
import type { LoreDocument } from '../tree';

/** The form in which tags are compared and served. */
export const tagKey = (tag: string): string =>
  tag.normalize().toLowerCase().split('/').filter(Boolean).join('/');

/** `npc/ally` is also an `npc`. */
function withParents(tag: string): string[] {
  const steps = tagKey(tag).split('/');
  return steps.map((_, index) => steps.slice(0, index + 1).join('/')).filter(Boolean);
}

/** The notes of each tag, by `tagKey`, in alphabetical order. */
export function notesByTag(documents: LoreDocument[]): Map<string, LoreDocument[]> {
  const groups = groupBy(documents, ({ tags = [] }) => tags.flatMap(withParents));
  return new Map([...groups].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })));
}
