import { lookUpLinks, referTo, type Atlas } from './atlas';
import type { Era, Inline } from './tree';
import type { Lookups, TimelineData, TimelineEvent } from './views';
import { linksIn, publicBlocks, spotsOf } from './walk';

function prefixTargets(run: Inline[], prefix: string): Inline[] {
  return run.map((inline) => {
    if (typeof inline === 'string' || !('children' in inline)) return inline;
    if (inline.type === 'wikiLink') return { ...inline, target: prefix + inline.target };
    return { ...inline, children: prefixTargets(inline.children, prefix) };
  });
}

/** The dated events of every page, outside spoilers, in time order. */
export function buildTimeline(eras: Era[], atlas: Atlas): TimelineData {
  const lookups: Lookups = { previews: {}, hrefs: {}, pictures: {} };
  const byEra = new Map(eras.map(({ code }) => [code, [] as TimelineEvent[]]));

  for (const spot of atlas.wiki.pages.flatMap(spotsOf)) {
    // One name can mean different entries on different pages.
    const prefix = `${spot.document.name}/`;
    for (const block of publicBlocks(spot.entry.blocks)) {
      if (block.type !== 'event') continue;
      const { previews, hrefs } = lookUpLinks(linksIn([block]), spot.document, atlas);
      for (const [target, preview] of Object.entries(previews)) lookups.previews[prefix + target] = preview;
      Object.assign(lookups.hrefs, hrefs);
      byEra.get(block.era)?.push({
        year: block.year,
        text: prefixTargets(block.children, prefix),
        source: referTo(spot, atlas, block.id),
      });
    }
  }

  return {
    eras: eras.flatMap(({ code, name, countsDown }) => {
      const events = byEra.get(code)?.toSorted((a, b) => (a.year - b.year) * (countsDown ? -1 : 1));
      return events?.length ? [{ code, name, events }] : [];
    }),
    lookups,
  };
}
