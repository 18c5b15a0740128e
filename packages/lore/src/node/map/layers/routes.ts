import type { Point } from '../geometry';
import type { Survey } from '../survey';
import { group, lineData, path, stroke, WATER_INK } from '../svg';

const REACHES = 8;

/** A line that widens from its source to its mouth, a reach at a time. */
function taper(line: Point[], colour: string, from: number, to: number): string[] {
  return Array.from({ length: REACHES }, (_, reach) => {
    const rest = line.slice(Math.floor((line.length * reach) / REACHES));
    return path(lineData(rest), stroke(colour, from + ((to - from) * reach) / (REACHES - 1)));
  });
}

export function drawRoutes({ rivers, streams, roads }: Survey): string {
  return group({}, [
    ...streams.flatMap((stream) => taper(stream, '#4d7c86', 0.7, 2.4)),
    ...rivers.flatMap((river) => taper(river, WATER_INK, 5, 9)),
    ...rivers.flatMap((river) => taper(river, '#a9cbcb', 2.8, 6.8)),
    path(lineData(...roads), { ...stroke('#7b4a26', 2), 'stroke-dasharray': '0.5 5.5' }),
  ]);
}
