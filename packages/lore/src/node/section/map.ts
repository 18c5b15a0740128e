import { PICTURE_EXTENSIONS, type ContentFile, type SiteBuilder } from '@site/primitives/node';
import type { Atlas } from '../../core/atlas';
import { linkMap } from '../../core/map/linkMap';
import type { Host } from '../host';
import { readMap, type LoreMap } from '../map/readMap';
import type { Library } from '../readLibrary';
import { findFinished } from './finished';
import { addressesFrom, BOOKS_FOLDER, LORE_FOLDER, MAP_PAGE, pathOf } from './paths';

const FULL_WIDTH = 3600;
/** One size for every screen, because a phone zooms in furthest. */
const WEB_WIDTH = 2700;

interface Picture {
  width: number;
  height: number;
  png: () => Promise<Uint8Array>;
}

async function drawnPicture(site: SiteBuilder, map: LoreMap): Promise<Picture | undefined> {
  if (!map.draw) return undefined;
  const { svg, width, height } = await map.draw();
  return {
    width: FULL_WIDTH,
    height: Math.round((height * FULL_WIDTH) / width),
    png: () =>
      site.cached(import.meta.dirname, [svg], async () => {
        const drawn = await site.pictures.rasterise(svg, [], FULL_WIDTH);
        return (await site.pictures.convert(drawn, { to: 'palette' })).bytes;
      }),
  };
}

async function finishedPicture(site: SiteBuilder, file: ContentFile): Promise<Picture | undefined> {
  const size = await site.pictures.measure(file);
  if (!size) return undefined;
  if (file.extension === 'png') return { ...size, png: async () => file.read() };
  const width = file.extension === 'svg' ? FULL_WIDTH : size.width;
  return {
    width,
    height: Math.round((size.height * width) / size.width),
    png: async () => (await site.pictures.convert(file.read(), { width, to: 'png' })).bytes,
  };
}

/** The owner's finished map if there is one, or else the one that `map.yaml` describes. */
export async function findMap(
  site: SiteBuilder,
  world: string,
  host: Host,
  library: Library,
): Promise<(LoreMap & Picture) | undefined> {
  const finished = findFinished(site, `${world}Map`, [LORE_FOLDER, BOOKS_FOLDER, '.'], PICTURE_EXTENSIONS);
  // The pins of `map.yaml` would be in the wrong places on another picture.
  const path = finished ? finished.path.replace(/\.\w+$/, '.yaml') : `${LORE_FOLDER}/map.yaml`;
  const map = readMap(host, library, site.content.find(path));
  const picture = await (finished ? finishedPicture(site, finished) : drawnPicture(site, map));
  return picture && { ...map, ...picture };
}

/** Serves the map as a PNG and as a page. Returns the address of each entry's pin. */
export function addMap(site: SiteBuilder, world: string, map: LoreMap & Picture): Atlas['mapHrefs'] {
  const { title, description } = map;
  const pngHref = site.addAsset({ path: `/${world}Map.png`, bytes: map.png });
  const width = Math.min(WEB_WIDTH, map.width);
  const picture = site.pictures.add({
    path: `/pictures/${world}Map.jpg`,
    source: map.png,
    width,
    height: Math.round((map.height * width) / map.width),
    widths: [width],
    formats: ['webp'],
    offline: true,
  });

  const path = pathOf(world, MAP_PAGE);
  const { pins, mapHrefs, searchRecords } = linkMap(
    { ...map, href: site.href(path) },
    addressesFrom(world, site.href),
  );
  site.addPage({
    path,
    title,
    description,
    hobby: 'tabletop',
    previewImage: picture.src,
    screen: 'MapScreen',
    props: { title, picture, alt: description, pins, pngHref },
  });
  site.addSearchRecords(() => searchRecords);
  return mapHrefs;
}
