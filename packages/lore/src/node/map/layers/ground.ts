import { createRandom, scatter } from '../chance';
import { boundsOf, isInside } from '../geometry';
import type { ParsedMap } from '../parseMap';
import type { Survey } from '../survey';
import { element, group, INK, lineData, outlineData, PAPER, path, SEA, stroke, WATER_INK } from '../svg';

/** Bands of paler water, outermost first, as distance from the shore and colour. */
const SHALLOWS = [
  [38, '#b8cec5'],
  [25, '#bed2c8'],
  [14, '#c6d8cc'],
  [6, '#d1dfd0'],
] as const;

/** A wide stroke with a slightly narrower one over it leaves a thin line at an even distance from the shore. */
function drawRipples(shores: string): string[] {
  return SHALLOWS.flatMap(([reach, colour], index) => [
    path(shores, { ...stroke(WATER_INK, reach * 2 + 1.8), opacity: 0.14 + index * 0.1 }),
    path(shores, stroke(colour, reach * 2)),
  ]);
}

function drawFlats({ flats }: Survey, seed: number): string[] {
  const random = createRandom(seed);
  return flats.flatMap((outline) => {
    const grains = scatter(boundsOf(outline), 9, 6, random).filter((point) => isInside(point, [outline]));
    const dashes = grains.map(({ x, y }) => [
      { x, y },
      { x: x + random(0.3, 3), y },
    ]);
    return [
      path(outlineData(outline), { fill: '#e4dcb9', ...stroke(WATER_INK, 1.3), 'stroke-dasharray': '1 4' }),
      path(lineData(...dashes), { ...stroke('#8c7a52', 1), opacity: 0.7 }),
    ];
  });
}

/** The sea, and the bare land in it. */
export function drawGround({ width, height, seed }: ParsedMap, survey: Survey): string {
  const shores = outlineData(...survey.shores);
  return group({}, [
    element('rect', { width, height, fill: SEA }),
    ...drawRipples(shores + outlineData(...survey.flats)),
    ...drawFlats(survey, seed),
    path(shores, { fill: INK, 'fill-rule': 'evenodd', opacity: 0.3, transform: 'translate(1.5 3)' }),
    path(shores, { fill: PAPER, 'fill-rule': 'evenodd' }),
  ]);
}

/** A wash over each realm that deepens towards its border, as on a map coloured with a brush. */
export function drawRealms({ realms, borders }: Survey): string {
  const washes = realms.flatMap(({ colour, outline }, index) => {
    const data = outlineData(outline);
    const bands = [36, 22, 10].map((width) =>
      path(data, { ...stroke(colour, width), 'stroke-opacity': 0.12 }),
    );
    return [
      element('clipPath', { id: `realm-${index}` }, [path(data)]),
      group({ 'clip-path': `url(#realm-${index})` }, [
        path(data, { fill: colour, 'fill-opacity': 0.1 }),
        ...bands,
      ]),
    ];
  });
  return group({}, [
    ...washes,
    path(lineData(...borders), { ...stroke(INK, 1.4), 'stroke-dasharray': '8 5 0.5 5' }),
  ]);
}

export function drawCoasts({ shores }: Survey): string {
  return path(outlineData(...shores), stroke(INK, 1.8));
}
