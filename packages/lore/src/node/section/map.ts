import { posix } from 'node:path';
import {
  parseYaml,
  PICTURE_EXTENSIONS,
  type ContentFile,
  type SiteBuilder,
  type Size,
} from '@site/primitives/node';
import { linkMap } from '../../core/map/linkMap';
import { readMap } from '../map/readMap';
import { sheetSchema } from '../map/schema';
import { findFinished } from './finished';
import type { FoundMap, OpenWorld } from './world';
import { BOOKS_FOLDER } from './paths';
import { findPicture } from './pictures';
import { listingOf } from './sidebar';

const FULL_WIDTH = 3600;
/** One size for every screen, because a phone zooms in furthest. */
const WEB_WIDTH = 2700;

const scaled = ({ width, height }: Size, to: number): Size => ({
  width: to,
  height: Math.round((height * to) / width),
});

async function drawnMap(
  site: SiteBuilder,
  { host, library }: OpenWorld,
  source: ContentFile,
): Promise<FoundMap | undefined> {
  const map = readMap(host, library, source);
  if (!map.draw) return undefined;
  const { svg, ...size } = await map.draw();
  const png = (): Promise<Buffer> =>
    host.cached([`map ${FULL_WIDTH}`, svg], async () => {
      const drawing = await site.pictures.rasterise(svg, [], FULL_WIDTH);
      return (await site.pictures.convert(drawing, { to: 'palette' })).bytes;
    });
  return { ...map, ...scaled(size, FULL_WIDTH), source, png };
}

async function ownMap(
  site: SiteBuilder,
  { host, library }: OpenWorld,
  source: ContentFile,
  pins: ContentFile | undefined,
): Promise<FoundMap | undefined> {
  const size = await site.pictures.measure(source);
  if (!size) return undefined;
  const width = source.extension === 'svg' ? FULL_WIDTH : Math.min(size.width, FULL_WIDTH);
  const png = async (): Promise<Uint8Array> =>
    source.extension === 'png'
      ? source.read()
      : (await site.pictures.convert(source.read(), { width, to: 'png' })).bytes;
  return { ...readMap(host, library, pins, size), ...scaled(size, width), source, png };
}

/** The picture that `map.yaml` names, or one named after the world, or else what `map.yaml` describes. */
export async function findMap(site: SiteBuilder, world: OpenWorld): Promise<FoundMap | undefined> {
  const { folder } = world.library;
  const plan = site.content.find(`${folder}/map.yaml`);
  const sheet = plan && parseYaml(plan.read(), sheetSchema);
  if (plan && sheet?.value?.picture) {
    const named = findPicture(
      site,
      { path: sheet.value.picture, written: sheet.value.picture, line: sheet.lineOf(['picture']) },
      plan,
    );
    return named && ownMap(site, world, named, plan);
  }

  const names = world.names.map((name) => `${name}Map`);
  const finished = findFinished(
    site,
    names,
    [folder, `${folder}/${BOOKS_FOLDER}`, BOOKS_FOLDER, '.'],
    PICTURE_EXTENSIONS,
  );
  if (!finished) return plan && drawnMap(site, world, plan);

  // A file with no size describes no drawing, so its pins can only be for the picture.
  const isForDrawing = sheet?.value?.size !== undefined;
  if (plan && isForDrawing) {
    const name = posix.basename(finished.path);
    site.leaveOut(
      plan,
      `${name} is shown in place of this map, and without its pins. If they fit it, add "picture: ${name}".`,
    );
  }
  const pins = site.content.find(finished.path.replace(/\.\w+$/, '.yaml'));
  return ownMap(site, world, finished, pins ?? (isForDrawing ? undefined : plan));
}

/** Serves the map as a PNG and as a page, and links the lore to its pins. */
export function addMap(site: SiteBuilder, world: OpenWorld): void {
  const { map, atlas } = world;
  if (!map) return;
  const { path, title, description, source } = map;
  const pngHref = site.addAsset({ path: `${world.path}Map.png`, bytes: map.png });
  const size = scaled(map, Math.min(WEB_WIDTH, map.width));
  const picture = site.pictures.add({
    ...size,
    path: `/pictures${world.path}Map.jpg`,
    source: map.png,
    widths: [size.width],
    formats: ['webp'],
    offline: true,
  });

  map.picture = picture;

  const { pins, mapHrefs, searchRecords } = linkMap({ ...map, href: site.href(path) }, atlas);
  for (const [entry, href] of mapHrefs) atlas.mapHrefs.set(entry, href);
  site.addPage({
    path,
    title,
    description,
    source,
    hobby: 'tabletop',
    listing: listingOf(world, 'Map'),
    previewImage: picture.src,
    screen: 'MapScreen',
    props: () => ({ title, picture, alt: description, pins, pngHref, books: world.bookPlaces.get(path) }),
  });
  site.addSearchRecords(() => searchRecords);
}
