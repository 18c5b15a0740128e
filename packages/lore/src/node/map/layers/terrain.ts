import { createRandom, scatter, type Random } from '../chance';
import {
  boundsOf,
  contains,
  distanceToLine,
  isInside,
  overlaps,
  smooth,
  type Box,
  type Point,
} from '../geometry';
import type { ParsedMap } from '../parseMap';
import type { Survey } from '../survey';
import { group, placedAt } from '../svg';
import { field, hill, mountain, reeds, tree } from './terrainShapes';

interface Feature {
  at: Point;
  box: Box;
  shapes: string[];
}

/** For each kind of cover: its spacing across and down, the size of one shape, and how to draw it. */
const COVERS = {
  forests: { across: 13, down: 9, halfWidth: 6, height: 17, draw: tree },
  hills: { across: 42, down: 19, halfWidth: 14, height: 10, draw: hill },
  marshes: { across: 25, down: 13, halfWidth: 8, height: 9, draw: reeds },
  fields: { across: 31, down: 17, halfWidth: 11, height: 9, draw: field },
};

function standing(at: Point, halfWidth: number, height: number, shapes: string[]): Feature {
  return {
    at,
    shapes,
    box: { left: at.x - halfWidth, right: at.x + halfWidth, top: at.y - height, bottom: at.y + 2 },
  };
}

function coverOf(map: ParsedMap, kind: keyof typeof COVERS, random: Random): Feature[] {
  const { across, down, halfWidth, height, draw } = COVERS[kind];
  return map[kind].flatMap((outline) =>
    scatter(boundsOf(outline), across, down, random)
      // Testing a nearby point instead frays the edge.
      .filter(({ x, y }) => isInside({ x: x + random(-12, 12), y: y + random(-12, 12) }, [outline]))
      .map((at) => standing(at, halfWidth, height, draw(random))),
  );
}

/** Peaks are tallest on the ridge and dwindle to foothills. */
function peaksOf({ width, ridge }: ParsedMap['ranges'][number], random: Random): Feature[] {
  const crest = smooth(ridge, 2);
  return scatter(boundsOf(crest, width / 2), 33, 16, random).flatMap((at) => {
    const nearness = 1 - distanceToLine(at, crest) / (width / 2);
    if (nearness < 0) return [];
    const height = (16 + 30 * nearness) * random(0.8, 1.25);
    return [standing(at, height * 0.5, height * 0.8, mountain(height, random))];
  });
}

/** Mountains, trees and the like, on dry land only and clear of rivers, roads and all that is `taken`. */
export function drawTerrain(map: ParsedMap, survey: Survey, taken: Box[]): string {
  const random = createRandom(map.seed);
  const linework = [survey.shores, survey.rivers, survey.roads, survey.streams]
    .flat(2)
    .filter((_, index) => index % 2 === 0);
  const features = [
    ...map.ranges.flatMap((range) => peaksOf(range, random)),
    ...(['forests', 'hills', 'marshes', 'fields'] as const).flatMap((kind) => coverOf(map, kind, random)),
  ];
  const drawn = features
    .filter(({ at }) => isInside(at, survey.shores))
    .filter(
      ({ box }) =>
        !taken.some((other) => overlaps(box, other)) && !linework.some((point) => contains(box, point)),
    )
    .sort((a, b) => a.at.y - b.at.y)
    .map(({ at, shapes }) => group(placedAt(at), shapes));
  return group({}, drawn);
}
