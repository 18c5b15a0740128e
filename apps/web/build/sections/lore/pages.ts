import { buildArticle, buildTimeline, loreSearchRecords, summarise, type Atlas } from '@site/lore/core';
import type { PictureSource } from '@site/primitives/core';
import type { SiteBuilder } from '../../site/types';
import type { Library } from './library';
import { pathOf, TIMELINE_PATH } from './paths';
import { addWebPicture } from './pictures';

async function addPictures(
  site: SiteBuilder,
  { wiki, pictures }: Library,
): Promise<Map<string, PictureSource>> {
  const sources = new Map<string, PictureSource>();
  for (const page of wiki.pages) {
    for (const [path, found] of await pictures.findAll(page)) {
      if (found) sources.set(path, addWebPicture(site, found));
    }
  }
  return sources;
}

/** The address of a link such as `/Recipes/Samosas#method`, under the site's sub-path. */
export function linkedHref(href: (path: string) => string, link: string): string {
  return href('/') + link.slice(1);
}

/** Adds a page for each lore file, and the timeline. */
export async function addPages(
  site: SiteBuilder,
  library: Library,
  positions: Pick<Atlas, 'mapHrefs' | 'bookPages'>,
): Promise<void> {
  const { world, wiki } = library;
  const atlas: Atlas = {
    ...positions,
    wiki,
    pageHref: (page) => site.href(pathOf(page)),
    siteHref: (link) => linkedHref(site.href, link),
    pictures: await addPictures(site, library),
  };

  for (const document of wiki.pages) {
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
    path: TIMELINE_PATH,
    title,
    description,
    hobby: 'tabletop',
    listing: { collection: 'lore', label: 'Timeline' },
    screen: 'TimelineScreen',
    props: { title, description, timeline },
  });
}
