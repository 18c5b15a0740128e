import type { HomeTile } from '@site/layout';
import type { Destination } from '@site/layout/core';
import { resolveLinks, type Settings, type Target } from '@site/layout/node';
import type { ParsedYaml } from '@site/primitives/node';
import type { SiteFacts } from '../../browser/siteData';
import type { Collector } from '../site/collector';
import type { NewPage, ContentFile, SiteBuilder } from '@site/primitives/node';
import { addInstallFiles, type HeadLink } from './install';

export const SETTINGS_FILE = { path: 'site.yaml' };

type LineOf = ParsedYaml<Settings>['lineOf'];

export interface ShellParts {
  facts: Omit<SiteFacts, 'codeVersion'>;
  notFound: NewPage;
  /** For the head of every page. */
  iconLinks: HeadLink[];
}

async function findPicture(site: SiteBuilder, path: string, line: number): Promise<ContentFile | undefined> {
  const file = site.content.find(path);
  if (!file) site.report(SETTINGS_FILE, [{ line, message: `The content folder has no picture at ${path}.` }]);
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
    const file = destination && (await findPicture(site, path, lineOf(['home', 'tiles', index, 'picture'])));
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

function targetsOf(site: Collector): Target[] {
  return [
    { path: '/', href: site.href('/') },
    ...[...site.pages.values()].map(({ path, listing }) => ({ path, listing, href: site.href(path) })),
    ...[...site.assets.keys()].map((path) => ({ path, href: site.href(path), opensNewTab: true })),
  ];
}

/** Adds what `site.yaml` describes: Home, the sidebar and the site's icon. */
export async function addShell(site: Collector, settings: Settings, lineOf: LineOf): Promise<ShellParts> {
  const { title, description, home } = settings;
  const { sidebar, tileDestinations, problems } = resolveLinks(settings, lineOf, targetsOf(site));
  site.report(SETTINGS_FILE, problems);

  const tiles = await addTiles(site, settings, lineOf, tileDestinations);
  site.addPage({
    path: '/',
    description,
    previewImage: tiles[0]?.picture.src,
    screen: 'HomeScreen',
    props: { heading: home.heading, introduction: home.introduction ?? undefined, tiles },
  });

  const icon = settings.icon ? await findPicture(site, settings.icon, lineOf(['icon'])) : undefined;
  const { iconSrc, iconLinks } = addInstallFiles(site, settings, icon);

  return {
    facts: { title, iconSrc, sidebar },
    iconLinks,
    notFound: {
      path: '/404',
      title: 'Page not found',
      description: 'There is nothing at this address.',
      screen: 'NotFoundScreen',
      props: { homeHref: site.href('/') },
    },
  };
}
