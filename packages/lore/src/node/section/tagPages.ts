import { counted, groupBy } from '@site/primitives/core';
import type { SiteBuilder } from '@site/primitives/node';
import { listNotes } from '../../core/finding/signposts';
import { folderOf } from '../../core/paths';
import type { Counted, Listing, Reference } from '../../core/views';
import type { OpenWorld } from './world';

const TAGS_ON_FRONT_PAGE = 24;

function referToTag({ tags, atlas }: OpenWorld, tag: string): Counted {
  return { title: tag, href: atlas.tagHref?.(tag) ?? '', count: tags.get(tag)?.length ?? 0 };
}

export function commonestTags(site: SiteBuilder, world: OpenWorld): Listing {
  const all = [...world.tags.keys()].map((tag) => referToTag(world, tag));
  const allTags = { title: 'tags', count: all.length, href: site.href(world.tagPaths.get('') ?? '/') };
  return {
    tags: all.toSorted((a, b) => b.count - a.count).slice(0, TAGS_ON_FRONT_PAGE),
    allTags: all.length > TAGS_ON_FRONT_PAGE ? allTags : undefined,
  };
}

/** Adds a page for each tag, and one that lists them all. */
export function addTagPages(site: SiteBuilder, world: OpenWorld): void {
  const { tags, tagPaths, tree, atlas } = world;
  const narrower = groupBy(tags.keys(), (tag) => [folderOf(tag), '']);

  function trailTo(tag: string): Reference[] {
    if (!tag) return [{ title: tree.root.title, href: atlas.folderHref(tree.root) }];
    const broader = folderOf(tag);
    return [
      ...trailTo(broader),
      { title: broader ? `#${broader}` : 'Tags', href: site.href(tagPaths.get(broader) ?? '/') },
    ];
  }

  for (const [tag, path] of tagPaths) {
    const notes =
      tags.get(tag)?.toSorted((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true })) ?? [];
    const title = tag ? `#${tag}` : 'Tags';
    const description = tag ? counted(notes.length, 'note') : counted(tags.size, 'tag');
    site.addPage({
      path,
      title,
      description: `${title}: ${description} in ${tree.root.title}.`,
      hobby: 'tabletop',
      screen: 'LoreIndexScreen',
      props: () => ({
        title,
        description,
        whereabouts: { trail: trailTo(tag) },
        listing: {
          notes: listNotes(notes, atlas),
          tags: narrower.get(tag)?.map((other) => referToTag(world, other)),
        },
      }),
    });
  }
}
