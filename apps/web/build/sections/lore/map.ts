import { referTo, summarise, type Entry, type MapPin, type Spot } from '@site/lore/core';
import { drawMap, followLink, parseMap, type ParsedMap } from '@site/lore/node';
import type { Problem } from '@site/primitives/core';
import sharp from 'sharp';
import { addPicture, measurePicture, PICTURE_EXTENSIONS, rasterise } from '../../site/pictures';
import type { ContentFile, SiteBuilder } from '../../site/types';
import { findFinished, findPositions } from './finished';
import type { Library } from './library';
import { BOOKS_FOLDER, LORE_FOLDER, MAP_NAME, MAP_PATH, pathOf } from './paths';

const FULL_WIDTH = 3600;
/** One size for every screen, because a phone zooms in furthest. */
const WEB_WIDTH = 2700;

type Pin = MapPin & { spot: Spot };

export interface LoreMap {
  title: string;
  description: string;
  width: number;
  height: number;
  png: () => Promise<Uint8Array>;
  pins: Pin[];
}

function readPlan(
  site: SiteBuilder,
  { wiki }: Library,
  file: ContentFile,
): { plan?: ParsedMap; pins: Pin[] } {
  const { value: plan, problems } = parseMap(file.read());
  site.report(file, problems);
  const pins = (plan?.pins ?? []).flatMap((pin) => {
    const { spot, problems: linkProblems } = followLink(pin, wiki);
    site.report(file, linkProblems);
    return spot ? [{ ...pin, spot }] : [];
  });
  return { plan, pins };
}

type Picture = Pick<LoreMap, 'width' | 'height' | 'png'>;

async function drawnPicture(site: SiteBuilder, file: ContentFile, plan: ParsedMap): Promise<Picture> {
  const drawing = await site.cached('lore', ['map drawing', file.read()], () =>
    JSON.stringify(drawMap(plan)),
  );
  const { svg, problems } = JSON.parse(drawing.toString()) as { svg: string; problems: Problem[] };
  site.report(file, problems);
  return {
    width: FULL_WIDTH,
    height: Math.round((plan.height * FULL_WIDTH) / plan.width),
    png: () =>
      site.cached('lore', [`map ${FULL_WIDTH}`, svg], async () =>
        sharp(await rasterise(svg, [], FULL_WIDTH))
          .png({ palette: true, effort: 2 })
          .toBuffer(),
      ),
  };
}

async function finishedPicture(site: SiteBuilder, file: ContentFile): Promise<Picture | undefined> {
  const size = await measurePicture(site, file);
  if (!size) return undefined;
  if (file.extension === 'png') return { ...size, png: async () => file.read() };
  const width = file.extension === 'svg' ? FULL_WIDTH : size.width;
  return {
    width,
    height: Math.round((size.height * width) / size.width),
    png: () =>
      site.cached('lore', [`map ${width}`, file.read()], () =>
        sharp(file.read()).autoOrient().resize(width).png().toBuffer(),
      ),
  };
}

/** The owner's finished map if there is one, or else the one that `map.yaml` describes. */
export async function readMap(site: SiteBuilder, library: Library): Promise<LoreMap | undefined> {
  const finished = findFinished(site, MAP_NAME, [LORE_FOLDER, BOOKS_FOLDER, '.'], PICTURE_EXTENSIONS);
  // The pins of `map.yaml` would be in the wrong places on another picture.
  const file = finished ? findPositions(site, finished) : site.content.find(`${LORE_FOLDER}/map.yaml`);
  const { plan, pins = [] } = file ? readPlan(site, library, file) : {};
  const picture = await (finished
    ? finishedPicture(site, finished)
    : file && plan && drawnPicture(site, file, plan));
  const title = `Map of ${plan?.title ?? library.world.name}`;
  return picture && { ...picture, title, description: plan?.description ?? title, pins };
}

/** Serves the map as a PNG and as a page. Returns the address of each entry's pin. */
export function addMap(site: SiteBuilder, map: LoreMap): Map<Entry, string> {
  const { title, description } = map;
  const pngHref = site.addAsset({ path: `/${MAP_NAME}.png`, bytes: map.png });
  const width = Math.min(WEB_WIDTH, map.width);
  const picture = addPicture(site, {
    path: `/pictures/${MAP_NAME}.jpg`,
    source: map.png,
    width,
    height: Math.round((map.height * width) / map.width),
    widths: [width],
    formats: ['webp'],
    offline: true,
  });

  const pins = map.pins.map(({ id, label, kind, x, y, spot }) => {
    const { href } = referTo(spot, { pageHref: (page) => site.href(pathOf(page)) });
    return { id, label, kind, x, y, href, summary: summarise(spot) };
  });
  site.addPage({
    path: MAP_PATH,
    title,
    description,
    hobby: 'tabletop',
    previewImage: picture.src,
    screen: 'MapScreen',
    props: { title, picture, alt: description, pins, pngHref },
  });

  const hrefOf = (id: string): string => `${site.href(MAP_PATH)}#${encodeURIComponent(id)}`;
  site.addSearchRecords(() =>
    pins.map(({ id, label }) => ({ group: 'Map', title: label, context: title, href: hrefOf(id) })),
  );
  // Reversed, so that an entry with several pins leads to its first.
  return new Map(map.pins.toReversed().map(({ id, spot }) => [spot.entry, hrefOf(id)]));
}
