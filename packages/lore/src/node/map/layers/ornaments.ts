import { createRandom, scatter } from '../chance';
import { boxAround, contains, isInside, overlaps, type Box, type Point } from '../geometry';
import { drawLettering, letterAt } from '../lettering/letter';
import type { ParsedMap } from '../parseMap';
import type { Survey } from '../survey';
import { element, group, INK, PAPER, path, placedAt, RED, stroke, WATER_INK } from '../svg';

export interface Ornament {
  svg: string;
  /** The ground that names must keep off. */
  boxes: Box[];
}

const MARGIN = 30;

export function compass(at: Point): Ornament {
  const needles = (length: number, turn: number, shade: string): string[] =>
    [0, 90, 180, 270].map((angle) =>
      group({ transform: `rotate(${angle + turn})` }, [
        path(`M0 0V${-length}L-10-10Z`, { fill: PAPER }),
        path(`M0 0V${-length}L10-10Z`, { fill: shade }),
      ]),
    );
  const rose = group(stroke(INK, 1), [
    element('circle', { r: 60, fill: PAPER, 'fill-opacity': 0.55 }),
    element('circle', { r: 56, 'stroke-width': 7, 'stroke-linecap': 'butt', 'stroke-dasharray': '1 4.5' }),
    element('circle', { r: 52 }),
    ...needles(50, 45, RED),
    ...needles(80, 0, INK),
    element('circle', { r: 4, fill: PAPER }),
  ]);
  const north = drawLettering(letterAt('N', { face: 'capitals', size: 28, colour: RED }, { x: 0, y: -98 }));
  return { svg: group(placedAt(at), [rose, north]), boxes: [boxAround({ x: at.x, y: at.y - 16 }, 82, 98)] };
}

export function ship(at: Point): Ornament {
  const svg = group({ ...placedAt(at), ...stroke(INK, 1.2) }, [
    path('M-4 14v-44M13 12v-30M-22 9l-12-7L-4-26'),
    path('M-4-30l11 3-11 3', { fill: RED }),
    path('M-14-21H6Q0-8 5 6h-21q-6-14 2-27ZM13-16 27 4H11q-2-10 2-20Z', { fill: '#fbf4de' }),
    path('M-25 7q20 9 40 3V6h13l-6 16h-38Z', { fill: '#8a5a34' }),
    path('M-32 23q4-4 8 0t8 0 8 0 8 0 8 0 8 0 8 0 8 0', stroke(WATER_INK, 1.3)),
  ]);
  return { svg, boxes: [boxAround(at, 34)] };
}

/** A ruled border on a margin of bare paper, and the browning of age over the whole sheet. */
export function frame({ width, height }: ParsedMap): Ornament {
  const ruled = (inset: number, look: Record<string, string | number>): string =>
    element('rect', { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset, ...look });
  const svg = group({ 'stroke-linejoin': 'miter', 'stroke-linecap': 'butt' }, [
    ruled(0, stroke(PAPER, MARGIN * 2)),
    ruled(15, stroke(INK, 3)),
    ruled(MARGIN - 7, stroke(INK, 1)),
    ruled(MARGIN - 3.5, { ...stroke(INK, 7), 'stroke-dasharray': '60', opacity: 0.8 }),
    ruled(MARGIN, stroke(INK, 1)),
    element('radialGradient', { id: 'age', r: 0.75 }, [
      element('stop', { offset: 0.55, 'stop-color': '#8a5f24', 'stop-opacity': 0 }),
      element('stop', { offset: 1, 'stop-color': '#8a5f24', 'stop-opacity': 0.26 }),
    ]),
    ruled(0, { fill: 'url(#age)' }),
  ]);
  const beyond = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  const boxes = [
    { ...beyond, right: MARGIN },
    { ...beyond, bottom: MARGIN },
    { ...beyond, left: width - MARGIN },
    { ...beyond, top: height - MARGIN },
  ];
  return { svg, boxes };
}

/** Little waves on the open water. */
export function drawWaves(
  { width, height, seed }: ParsedMap,
  { shores, flats }: Survey,
  taken: Box[],
): string {
  const random = createRandom(seed);
  const edges = [...shores, ...flats].flat();
  const waves = scatter({ left: 0, top: 0, right: width, bottom: height }, 110, 52, random)
    .filter((at) => random(0, 1) < 0.7 && !isInside(at, shores) && !isInside(at, flats))
    .filter((at) => !taken.some((box) => overlaps(box, boxAround(at, 24, 12))))
    .map((at) => ({ at, offing: boxAround(at, 56, 46) }))
    .filter(({ offing }) => !edges.some((point) => contains(offing, point)))
    .map(({ at }) => path('M-15 0q5 1 8-4 3 5 7 4 5 0 8-4 2 5 7 4', placedAt(at, random(0.7, 1.1))));
  return group({ ...stroke(WATER_INK, 1.1), 'stroke-opacity': 0.4 }, waves);
}
