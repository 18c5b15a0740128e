import type { Problem } from '@site/primitives/core';
import { nearestMatch, type Listing, type ParsedYaml } from '@site/primitives/node';
import type { Destination, SidebarContent, SidebarEntry, SidebarLink } from '../core/navigation';
import type { Settings } from './parseSettings';

/** A page or file of the site that the settings may link to. */
export interface Target extends Destination {
  path: string;
  /** Offers it to the sidebar group whose `include` names this collection. */
  listing?: Listing;
  hobby?: string;
}

export interface ResolvedLinks {
  sidebar: SidebarContent;
  /** One for each of Home's tiles; `undefined` where the tile leads nowhere. */
  tileDestinations: (Destination | undefined)[];
  homeLinks: SidebarLink[];
  problems: Problem[];
}

const TYPO_EDITS = 2;
/** More entrances than this, of one collection, share a group. */
const MOST_ALONE = 3;

const linksOf = (entry: SidebarEntry): SidebarLink[] => ('links' in entry ? entry.links : [entry]);

/** Gives a place to each entrance that has none: in a group that holds others of its kind, or at the end. */
function addEntrances(
  entries: SidebarEntry[],
  targets: Target[],
  fromHome: (Destination | undefined)[],
): void {
  const linked = new Set(
    [...entries.flatMap(linksOf), ...fromHome].map((link) => link?.href.replace(/[?#].*/s, '')),
  );
  const waiting = targets.filter(({ href, listing }) => listing?.isEntrance && !linked.has(href));
  for (const collection of new Set(waiting.map(({ listing }) => listing?.collection ?? ''))) {
    const isKin = ({ listing }: Target): boolean => listing?.collection === collection;
    const kin = new Set(targets.filter(isKin).map(({ href }) => href));
    const links = waiting.filter(isKin).map(({ href, listing }) => ({ label: listing?.label ?? '', href }));
    const look = { icon: 'book', hobby: waiting.find(isKin)?.hobby } as const;
    const group = entries.find((entry) => 'links' in entry && entry.links.some(({ href }) => kin.has(href)));
    if (group) linksOf(group).push(...links);
    else if (links.length > MOST_ALONE)
      entries.push({ label: collection.replace(/^./, (letter) => letter.toUpperCase()), links, ...look });
    else entries.push(...links.map((link) => ({ ...link, ...look })));
  }
}

/** Matches the settings' links to what the site has. One that leads nowhere is left out, with a warning. */
export function resolveLinks(
  settings: Settings,
  lineOf: ParsedYaml<Settings>['lineOf'],
  targets: Target[],
): ResolvedLinks {
  const byPath = new Map(targets.map((target) => [target.path, target]));
  const collections = new Set(targets.flatMap(({ listing }) => listing?.collection ?? []));
  const problems: Problem[] = [];

  function resolve(to: string, field: PropertyKey[]): Destination | undefined {
    if (!to.startsWith('/')) return { href: to, opensNewTab: true };
    const [, path = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(to) ?? [];
    const target = byPath.get(path.replace(/(?<=.)\/$/, ''));
    if (target) return { href: target.href + suffix, opensNewTab: target.opensNewTab };

    const line = lineOf([...field, 'to']);
    const meant = nearestMatch(path, byPath.keys(), TYPO_EDITS);
    const advice = meant ? `Did you mean ${meant}?` : 'Change it or delete it.';
    problems.push({
      line,
      message: `The site has no ${path}, so this link is left out. ${advice}`,
      severity: 'warning',
    });
    return undefined;
  }

  function resolveLink(label: string, to: string, field: PropertyKey[]): SidebarLink[] {
    const destination = resolve(to, field);
    return destination ? [{ label, ...destination }] : [];
  }

  const entries = settings.sidebar.entries.flatMap((entry, index): SidebarEntry[] => {
    const { label, to, links = [], include, ...look } = entry;
    const field = ['sidebar', 'entries', index];
    if (to) return resolveLink(label, to, field).map((link) => ({ ...link, ...look }));

    const named = links.flatMap((link, position) =>
      resolveLink(link.label, link.to, [...field, 'links', position]),
    );
    const included = targets.flatMap(({ href, listing }) =>
      listing && listing.collection === include && !named.some((link) => link.href === href)
        ? [{ label: listing.label, href }]
        : [],
    );
    const meant = include && !collections.has(include) && nearestMatch(include, collections, TYPO_EDITS);
    if (meant) {
      const message = `No page is in the collection "${include}". Did you mean ${meant}?`;
      problems.push({ line: lineOf([...field, 'include']), message, severity: 'warning' });
    }
    const all = [...named, ...included];
    return all.length > 0 ? [{ label, links: all, ...look }] : [];
  });

  const tileDestinations = settings.home.tiles.map(({ to }, index) => resolve(to, ['home', 'tiles', index]));
  const homeLinks = (settings.home.links ?? []).flatMap(({ label, to }, index) =>
    resolveLink(label, to, ['home', 'links', index]),
  );
  addEntrances(entries, targets, [...tileDestinations, ...homeLinks]);
  return { sidebar: { title: settings.sidebar.title, entries }, tileDestinations, homeLinks, problems };
}
