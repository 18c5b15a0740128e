import { boxAround, type Point } from '../geometry';
import { drawLettering, letterAt, widthOf, type TypeStyle } from '../lettering/letter';
import type { ParsedMap } from '../parseMap';
import { element, group, INK, PAPER, path, placedAt, RED, stroke } from '../svg';
import type { Ornament } from './ornaments';

const TITLE: TypeStyle = { face: 'capitals', size: 54, colour: INK, tracking: 0.08 };
const NOTE: TypeStyle = { face: 'italic', size: 19, colour: INK };
const TEXT_WIDTH = 310;
const SCALE_PARTS = 4;

function line(text: string, style: TypeStyle, centre: Point): string {
  const size = style.size * Math.min(1, TEXT_WIDTH / widthOf(text, style));
  return drawLettering(letterAt(text, { ...style, size }, centre));
}

/** The greatest length of 1, 2 or 5 times a power of ten that is no more than `most`. */
export function roundLength(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return power * ([5, 2].find((multiple) => multiple * power <= most) ?? 1);
}

function scaleBar({ width, size, unit }: ParsedMap): string[] {
  const perUnit = width / size[0];
  const length = roundLength(TEXT_WIDTH / perUnit);
  const part = (length * perUnit) / SCALE_PARTS;
  const parts = Array.from({ length: SCALE_PARTS }, (_, index) => {
    const x = (index - SCALE_PARTS / 2) * part;
    return element('rect', {
      x,
      y: 44,
      width: part,
      height: 6,
      fill: index % 2 ? PAPER : INK,
      ...stroke(INK, 1),
    });
  });
  return [...parts, line(`${length} ${unit}`, NOTE, { x: 0, y: 65 })];
}

/** The panel that holds the title and the scale. */
export function cartouche(map: ParsedMap, at: Point): Ornament {
  const panel =
    'M-174-88H174a16 16 0 0 0 16 16V72a16 16 0 0 0-16 16H-174a16 16 0 0 0-16-16V-72a16 16 0 0 0 16-16Z';
  const svg = group(placedAt(at), [
    path(panel, { fill: INK, opacity: 0.25, transform: 'translate(3 4)' }),
    path(panel, { fill: PAPER, ...stroke(INK, 2.2) }),
    path(panel, { ...stroke(RED, 1), transform: 'scale(0.965 0.925)' }),
    line(map.title, TITLE, { x: 0, y: -42 }),
    map.subtitle ? line(map.subtitle, NOTE, { x: 0, y: 2 }) : '',
    path('M-90 26h78M12 26h78M0 22l5 4-5 4-5-4Z', { fill: RED, ...stroke(RED, 0.9) }),
    ...scaleBar(map),
  ]);
  return { svg, boxes: [boxAround(at, 194, 92)] };
}
