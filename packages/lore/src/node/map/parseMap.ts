import type { Parsed, Problem } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import type { MapPin } from '../../core/map/types';
import { slugify } from '../../core/slug';
import { mapSchema, SHEET_WIDTH, sheetSchema, type MapFile, type OwnPicture } from './schema';

export type Place = MapFile['places'][number] & { line: number };
export type Caption = MapFile['captions'][number] & { line: number };

/** A map's description. Every measure but `size` is in the units of the drawing, `width` by `height`. */
export interface ParsedMap extends MapFile {
  /** For those who cannot see the picture. */
  description: string;
  width: number;
  height: number;
  places: Place[];
  captions: Caption[];
  pins: MapPin[];
}

function repeatedPins(pins: MapPin[]): Problem[] {
  return pins.flatMap((pin) => {
    const first = pins.find(({ id }) => id === pin.id);
    if (!first || first === pin) return [];
    const message = `"${pin.label}" has the same address as "${first.label}" on line ${first.line}. Rename one, or give it "link: false".`;
    return [{ line: pin.line, message }];
  });
}

/** Reads a `map.yaml`. One that pins the owner's `own` picture needs no title or size. */
export function parseMap(input: string | Uint8Array, own?: OwnPicture): Parsed<ParsedMap> {
  const sheet = parseYaml(input, sheetSchema);
  if (!sheet.value) return { value: undefined, problems: sheet.problems };
  const size = sheet.value.size ?? own?.size;
  if (!size)
    return {
      value: undefined,
      problems: [{ line: 1, message: '"size" is missing. Give a width and a height, such as 600 x 420.' }],
    };
  const { value: file, problems, lineOf } = parseYaml(input, mapSchema(size, own));
  if (!file) return { value: undefined, problems };

  const width = SHEET_WIDTH;
  const exactHeight = (width * file.size[1]) / file.size[0];
  const places = file.places.map((place, index) => ({ ...place, line: lineOf(['places', index]) }));
  const captions = file.captions.map((caption, index) => ({ ...caption, line: lineOf(['captions', index]) }));
  const pins = places.flatMap(({ name, kind, at, link = name, line }): MapPin[] => {
    if (link === false) return [];
    return [
      { id: slugify(name), label: name, target: link, kind, x: at.x / width, y: at.y / exactHeight, line },
    ];
  });
  const description = file.description ?? `A map of ${file.title}`;
  return {
    value: { ...file, description, width, height: Math.round(exactHeight), places, captions, pins },
    problems: repeatedPins(pins),
  };
}
