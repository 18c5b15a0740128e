import type { Problem } from '@site/primitives/core';
import { nearestMatch, type ParsedYaml } from '@site/primitives/node';
import type { Destination, SidebarContent, SidebarEntry, SidebarLink } from '../core/navigation';
import type { Settings } from './parseSettings';

/** A page or file of the site that the settings may link to. */
export interface Target extends Destination {
  path: string;
  /** Offers it to the sidebar group whose `include` names this collection. */
  listing?: { collection: string; label: string };
}

export interface ResolvedLinks {
  sidebar: SidebarContent;
  /** One for each of Home's tiles; `undefined` where the tile leads nowhere. */
  tileDestinations: (Destination | undefined)[];
  problems: Problem[];
}

const TYPO_EDITS = 2;

/**
 * Matches the settings' links to what the site has. A link that nearly matches something is a typing
 * mistake, and an error. Any other was to content that has gone, so it is left out with a warning.
 */
export function resolveLinks(
  settings: Settings,
  lineOf: ParsedYaml<Settings>['lineOf'],
  targets: Target[],
): ResolvedLinks {
  const byPath = new Map(targets.map((target) => [target.path, target]));
  const problems: Problem[] = [];

  function resolve(to: string, field: PropertyKey[]): Destination | undefined {
    if (!to.startsWith('/')) return { href: to, opensNewTab: true };
    const [, path = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(to) ?? [];
    const target = byPath.get(path.replace(/(?<=.)\/$/, ''));
    if (target) return { href: target.href + suffix, opensNewTab: target.opensNewTab };

    const line = lineOf([...field, 'to']);
    const meant = nearestMatch(path, byPath.keys(), TYPO_EDITS);
    problems.push(
      meant
        ? { line, message: `The site has no ${path}. Did you mean ${meant}?` }
        : { line, message: `The site has no ${path}, so this link is left out.`, severity: 'warning' },
    );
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
    const all = [...named, ...included];
    return all.length > 0 ? [{ label, links: all, ...look }] : [];
  });

  const tileDestinations = settings.home.tiles.map(({ to }, index) => resolve(to, ['home', 'tiles', index]));
  return { sidebar: { title: settings.sidebar.title, entries }, tileDestinations, problems };
}
