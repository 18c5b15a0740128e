import type { SidebarLink } from '@site/layout/core';
import { foldText, groupBy, type SearchRecord } from '@site/primitives/core';
import type { Collector } from './collector';

/**
 * The sections' records, with every page findable by its title and by the labels of the `links` to it. A page
 * that has no record gains one.
 */
export async function withPageRecords(site: Collector, links: SidebarLink[]): Promise<SearchRecord[]> {
  const records = [...(await site.searchRecords())];
  const places = groupBy(records.keys(), (index) => [records[index]?.href]);
  const linksTo = groupBy(links, ({ href }) => [href.replace(/[?#].*/s, '')]);
  const seen = new Set<string>();

  for (const { path, title = 'Home', description, listing, source } of site.pages.values()) {
    const href = site.href(path);
    const [place = records.length] = places.get(href) ?? [];
    // One file may be served at two addresses.
    const identity = source ? `${source.path} ${title}` : path;
    if (seen.has(identity) && place === records.length) continue;
    seen.add(identity);

    const record = records[place] ?? { group: 'Pages', title, text: description, href };
    const labels = [...(linksTo.get(href) ?? []), ...(listing ? [listing] : [])].map(({ label }) => label);
    const names = new Map(
      [...(record.aliases ?? []), ...labels, title].map((name) => [foldText(name), name]),
    );
    names.delete(foldText(record.title));
    records[place] = names.size > 0 ? { ...record, aliases: [...names.values()] } : record;
  }
  return records;
}
