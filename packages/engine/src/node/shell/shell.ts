import type { HomeTile } from '@site/layout';
import type { Destination, SidebarContent, SidebarLink } from '@site/layout/core';
import {
  resolveLinks,
  resolveTheme,
  type ResolvedTheme,
  type Settings,
  type Target,
} from '@site/layout/node';
import type { ParsedYaml } from '@site/primitives/node';
import type { SiteFacts } from '../../browser/siteData';
import { SETTINGS_FILE } from '../content/openOwnersContent';
import type { Collector } from '../site/collector';
import type { NewPage, ContentFile, SiteBuilder } from '@site/primitives/node';
import { addInstallFiles, type HeadLink } from './install';

const LABELS_ON_A_TILE = 5;

type LineOf = ParsedYaml<Settings>['lineOf'];

export interface ShellParts {
  facts: Omit<SiteFacts, 'codeVersion'>;
  notFound: NewPage;
  /** Those of the sidebar and of Home. */
  links: SidebarLink[];
  /** For the head of every page. */
  iconLinks: HeadLink[];
  theme: Omit<ResolvedTheme, 'problems'>;
}

async function findPicture(site: SiteBuilder, path: string, line: number): Promise<ContentFile | undefined> {
  const file = site.content.find(path);
  if (!file)
    site.report(SETTINGS_FILE, [
      {
        line,
        message: `The content folder has no picture at ${path}, so what needs it is left out.`,
        severity: 'warning',
      },
    ]);
  return file && (await site.pictures.measure(file)) && file;
}

async function addTiles(
  site: SiteBuilder,
  { home }: Settings,
  lineOf: LineOf,
  destinations: (Destination | undefined)[],
): Promise<HomeTile[]> {
  const tiles: HomeTile[] = [];
  for (const [index, { title, text, hobby, picture: path }] of home.tiles.entries()) {
    const destination = destinations[index];
    const file = await findPicture(site, path, lineOf(['home', 'tiles', index, 'picture']));
    if (!destination || !file) continue;
    const size = { width: 810, height: 540, widths: [405, 690, 810] };
    const picture = site.pictures.add({
      path: `/home/tile-${index + 1}.jpg`,
      source: file.read,
      offline: true,
      ...size,
    });
    tiles.push({ title, text, hobby, picture, ...destination });
  }
  return tiles;
}

/** For a Home that has no tiles of its own: one for each entry of the sidebar, which a phone hides. */
function tilesFrom({ entries }: SidebarContent, site: Collector): HomeTile[] {
  const descriptions = new Map(
    [...site.pages.values()].map((page) => [site.href(page.path), page.description]),
  );
  return entries.flatMap((entry) => {
    const links = 'links' in entry ? entry.links : [entry];
    const [first] = links;
    if (!first) return [];
    const labels = links
      .slice(0, LABELS_ON_A_TILE)
      .map(({ label }) => label)
      .join(' · ');
    const text = links.length > 1 ? labels : (descriptions.get(first.href) ?? '');
    return { title: entry.label, text, hobby: entry.hobby, href: first.href, opensNewTab: first.opensNewTab };
  });
}

function targetsOf(site: Collector): Target[] {
  return [
    { path: '/', href: site.href('/') },
    ...[...site.pages.values()].map(({ path, listing, hobby }) => ({
      path,
      listing,
      hobby,
      href: site.href(path),
    })),
    ...[...site.assets.keys()].map((path) => ({ path, href: site.href(path), opensNewTab: true })),
  ];
}

/** Adds what `site.yaml` describes: Home, the sidebar and the site's icon. */
export async function addShell(site: Collector, settings: Settings, lineOf: LineOf): Promise<ShellParts> {
  const { title, description, home } = settings;
  const { sidebar, tileDestinations, homeLinks, problems } = resolveLinks(settings, lineOf, targetsOf(site));
  site.report(SETTINGS_FILE, problems);

  const tiles =
    home.tiles.length > 0
      ? await addTiles(site, settings, lineOf, tileDestinations)
      : tilesFrom(sidebar, site);
  site.addPage({
    path: '/',
    description,
    previewImage: tiles[0]?.picture?.src,
    screen: 'HomeScreen',
    props: { heading: home.heading, introduction: home.introduction ?? undefined, tiles, links: homeLinks },
  });

  const icon = settings.icon ? await findPicture(site, settings.icon, lineOf(['icon'])) : undefined;
  const { problems: themeProblems, ...theme } = resolveTheme(settings, lineOf, (path) => {
    const font = site.content.find(path);
    const bytes = font?.read();
    return (
      font &&
      bytes &&
      site.addAsset({ path: `/fonts/${font.name}.${font.extension}`, bytes: () => bytes, offline: 'site' })
    );
  });
  site.report(SETTINGS_FILE, themeProblems);
  const { iconSrc, iconLinks } = addInstallFiles(site, settings, icon, theme);

  return {
    facts: { title, iconSrc, sidebar },
    links: [
      ...sidebar.entries.flatMap((entry) => ('links' in entry ? entry.links : [entry])),
      ...tiles.map(({ title: label, href }) => ({ label, href })),
      ...homeLinks,
    ],
    iconLinks,
    theme,
    notFound: {
      path: '/404',
      title: 'Page not found',
      description: 'There is nothing at this address.',
      screen: 'NotFoundScreen',
      props: { homeHref: site.href('/') },
    },
  };
}
