import type { SearchRecord } from '@site/primitives/core';
import { referTo, type Atlas } from './atlas';
import { publicText } from './plainText';
import { spotsOf } from './walk';

/** One record for each entry, landing on its heading. Spoilers are left out. */
export function loreSearchRecords(atlas: Pick<Atlas, 'wiki' | 'pageHref'>): SearchRecord[] {
  return atlas.wiki.pages.flatMap(spotsOf).map((spot) => ({
    group: 'Lore',
    ...referTo(spot, atlas),
    text: publicText(spot.entry),
  }));
}
