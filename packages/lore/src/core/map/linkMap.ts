import type { SearchRecord } from '@site/primitives/core';
import { referTo, type Atlas } from '../atlas';
import { summarise } from '../plainText';
import type { LinkedPin, PlacedPin } from './types';

export interface LinkedMap extends Pick<Atlas, 'mapHrefs'> {
  /** For `WorldMap`. */
  pins: LinkedPin[];
  searchRecords: SearchRecord[];
}

/** Links a map that is served at `href` to the lore, and the lore and search to it. */
export function linkMap(
  { title, href, pins }: { title: string; href: string; pins: PlacedPin[] },
  atlas: Pick<Atlas, 'pageHref'>,
): LinkedMap {
  const hrefOf = (id: string): string => `${href}#${encodeURIComponent(id)}`;
  return {
    pins: pins.map(({ id, label, kind, isUnmarked, x, y, spot }) => {
      return { id, label, kind, isUnmarked, x, y, href: referTo(spot, atlas).href, summary: summarise(spot) };
    }),
    // Reversed, so that an entry with several pins leads to its first.
    mapHrefs: new Map(pins.toReversed().map(({ id, spot }) => [spot.entry, hrefOf(id)])),
    searchRecords: pins.map(({ id, label }) => ({
      group: 'Map',
      title: label,
      context: title,
      href: hrefOf(id),
    })),
  };
}
