import type { Size } from '@site/primitives/node';
import type { PlacedPin } from '../../core/map/types';
import { followLink } from '../checkLinks';
import { remembered, type Host, type SourceFile } from '../host';
import type { Library } from '../readLibrary';
import { drawMap, type DrawnMap } from './drawMap';
import { parseMap } from './parseMap';

export interface LoreMap {
  title: string;
  /** For those who cannot see the picture. */
  description: string;
  pins: PlacedPin[];
  /** Draws the map as SVG, and reports names that do not fit. Absent when there is no file to draw from. */
  draw?: () => Promise<{ svg: string; width: number; height: number }>;
}

/**
 * Reads a map's file and finds the lore of each pin. With no usable file, the map has only a title.
 * `picture` is the size of the owner's own, if the pins are for that.
 */
export function readMap(
  host: Host,
  { world, wiki }: Library,
  file: SourceFile | undefined,
  picture?: Size,
): LoreMap {
  const given = picture && { title: world.name, size: [picture.width, picture.height] as [number, number] };
  const parsed =
    file &&
    remembered(host, ['map', file.read(), JSON.stringify([given])], () => parseMap(file.read(), given));
  if (file && parsed) host.report(file, parsed.problems);
  const plan = parsed?.value;
  const title = `Map of ${plan?.title ?? world.name}`;
  if (!file || !plan) return { title, description: title, pins: [] };

  const pins = plan.pins.flatMap((pin) => {
    const { spot, problems } = followLink(pin, wiki);
    host.report(file, problems);
    return spot ? [{ ...pin, spot, ...(picture && { isUnmarked: true }) }] : [];
  });
  return {
    title,
    description: plan.description,
    pins,
    async draw() {
      const drawing = await host.cached(['map drawing', file.read()], () => JSON.stringify(drawMap(plan)));
      const { svg, problems } = JSON.parse(drawing.toString()) as DrawnMap;
      host.report(file, problems);
      return { svg, width: plan.width, height: plan.height };
    },
  };
}
