import type { SearchRecord } from '@site/primitives/core';
import { referTo, type Atlas } from './atlas';
import { nameOfPage } from './book/bookPages';
import { publicText } from './plainText';
import { spotsOf } from './walk';

/** One record for each entry, landing on its heading and offering its page in a book. Spoilers are left out. */
export function loreSearchRecords(
  atlas: Pick<Atlas, 'wiki' | 'pageHref'> & Partial<Pick<Atlas, 'bookPages'>>,
): SearchRecord[] {
  return atlas.wiki.pages.flatMap(spotsOf).map((spot) => {
    const inPrint = atlas.bookPages?.get(spot.entry);
    return {
      group: 'Lore',
      ...referTo(spot, atlas),
      text: publicText(spot.entry),
      alternative: inPrint && { label: nameOfPage(inPrint), href: inPrint.href, matchParameter: 'search' },
    };
  });
}
