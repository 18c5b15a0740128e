import { buildArticle, buildTimeline, loreSearchRecords, summarise, type Atlas } from '@site/lore/core';
import type { World } from '@site/lore/node';
import type { SiteBuilder } from '../../site/types';
import { pathOf, TIMELINE_PAGE } from './paths';

/** Adds a page for each lore file, and the timeline. */
export function addPages(site: SiteBuilder, world: World, atlas: Atlas): void {
  for (const document of atlas.wiki.pages) {
    site.addPage({
      path: pathOf(document),
      title: document.title,
      description:
        summarise({ document, entry: document.entries[0] }) || `${document.title}, from ${world.name}.`,
      hobby: 'tabletop',
      listing: { collection: 'lore', label: document.label },
      screen: 'LoreScreen',
      props: { article: buildArticle(document, atlas) },
    });
  }
  site.addSearchRecords(() => loreSearchRecords(atlas));

  const timeline = buildTimeline(world.eras, atlas);
  if (timeline.eras.length === 0) return;
  const title = `Timeline of ${world.name}`;
  const description = 'Every dated event in the lore, in the order that it happened.';
  site.addPage({
    path: pathOf(TIMELINE_PAGE),
    title,
    description,
    hobby: 'tabletop',
    listing: { collection: 'lore', label: 'Timeline' },
    screen: 'TimelineScreen',
    props: { title, description, timeline },
  });
}
