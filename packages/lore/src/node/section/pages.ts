import type { SiteBuilder } from '@site/primitives/node';
import { buildArticle } from '../../core/article';
import type { Atlas } from '../../core/atlas';
import { summarise } from '../../core/plainText';
import { loreSearchRecords } from '../../core/searchRecords';
import { buildTimeline } from '../../core/timeline';
import type { World } from '../parseWorld';
import { pathOf, TIMELINE_PAGE } from './paths';

/** Adds a page for each lore file, and the timeline. */
export function addPages(site: SiteBuilder, name: string, world: World, atlas: Atlas): void {
  for (const document of atlas.wiki.pages) {
    site.addPage({
      path: pathOf(name, document),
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
    path: pathOf(name, TIMELINE_PAGE),
    title,
    description,
    hobby: 'tabletop',
    listing: { collection: 'lore', label: 'Timeline' },
    screen: 'TimelineScreen',
    props: { title, description, timeline },
  });
}
