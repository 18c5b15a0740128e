import { createLinker, referTo, type Atlas } from './atlas';
import { rewrite } from './rewrite';
import type { Era } from './tree';
import type { TimelineData, TimelineEvent } from './views';
import { publicBlocks, spotsOf } from './walk';

/** The dated events of every page, outside spoilers, in time order. */
export function buildTimeline(eras: Era[], atlas: Atlas): TimelineData {
  const { link, lookups } = createLinker(atlas);
  const byEra = new Map(eras.map(({ code }) => [code, [] as TimelineEvent[]]));

  for (const spot of atlas.wiki.pages.flatMap(spotsOf)) {
    for (const block of publicBlocks(spot.entry.blocks)) {
      if (block.type !== 'event') continue;
      byEra.get(block.era)?.push({
        year: block.year,
        text: rewrite(link(block.children, spot.document), ({ type }) =>
          type === 'footnoteMark' ? [] : undefined,
        ),
        source: referTo(spot, atlas, block.id),
      });
    }
  }

  return {
    eras: eras.flatMap(({ code, name, countsDown }) => {
      const events = byEra.get(code)?.toSorted((a, b) => (a.year - b.year) * (countsDown ? -1 : 1));
      return events?.length ? [{ code, name, events }] : [];
    }),
    lookups: { ...lookups(), pictures: {} },
  };
}
