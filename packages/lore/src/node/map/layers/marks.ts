import type { MarkedKind, PlaceKind } from '../../../core/map/types';
import type { Place } from '../parseMap';
import { element, group, INK, path, placedAt, RED, stroke } from '../svg';

const WALL = { fill: '#fbf4de' };
const ROOF = { fill: RED };
const DARK = { fill: INK, stroke: 'none' };

const MARKS: Record<MarkedKind, string[]> = {
  capital: [
    path('M-5 6V-8H5V6M-15 13V-3h8v6H7v-6h8v16Z', WALL),
    path('M-7-8 0-18 7-8ZM-17-3l6-9 6 9ZM5-3l6-9 6 9Z', ROOF),
    path('M-3 13V9a3 3 0 0 1 6 0v4ZM-1-5h2v4h-2ZM-12 1h2v4h-2ZM10 1h2v4h-2Z', DARK),
    path('M-18 13h36'),
  ],
  town: [
    path('M-10 9V1H2V-4h7V9ZM2 1v8', WALL),
    path('M-12 1l3-6H2v6ZM1-4l4.5-9L10-4Z', ROOF),
    path('M-6 9V4h3v5ZM4.5-1h2v3h-2Z', DARK),
    path('M-12 9h24'),
  ],
  port: [
    element('circle', { r: 11.5, ...WALL }),
    path('M0-4V8M-4-2h8M-7 2q1 6 7 6t7-6M0-4a2 2 0 1 1 .1 0', stroke(INK, 1.6)),
  ],
  fortress: [
    path('M-10 10-8-3l-2-2v-6h4v3h4v-3h4v3h4v-3h4v6L8-3l2 13Z', WALL),
    path('M-3 10V4a3 3 0 0 1 6 0v6Z', ROOF),
    path('M-8-3H8M-12 10h24'),
  ],
  tower: [path('M-5 11-3-5h6l2 16Z', WALL), path('M-6-5 0-13 6-5Z', ROOF), path('M0-1v3M-9 11H9')],
  mine: [
    element('circle', { r: 11.5, ...WALL }),
    path('M-6 6 5-5M6 6-5-5M0-7q6 1 7 7M0-7q-6 1-7 7', stroke(INK, 1.6)),
  ],
  ruin: [
    path('M-10 9V-8l4 2v5h4v-4l3 4v10ZM5 9V0l4 3v6Z', WALL),
    path('M-6 9V4h3v5Z', DARK),
    path('M-12 9h24'),
  ],
  wonder: [
    path('M0-12 3-3l9 3-9 3-3 9-3-9-9-3 9-3Z', { fill: '#d9a53c' }),
    element('circle', { r: 1.6, ...DARK }),
  ],
};

function isMarked(kind: PlaceKind): kind is MarkedKind {
  return kind in MARKS;
}

/** How much room a place's mark takes, if it has one. */
export function markRadius(kind: PlaceKind): number | undefined {
  if (!isMarked(kind)) return undefined;
  return kind === 'capital' ? 18 : 13;
}

export function drawMarks(places: Place[]): string {
  const marks = places.flatMap(({ kind, at }) => (isMarked(kind) ? [group(placedAt(at), MARKS[kind])] : []));
  return group(stroke(INK, 1.3), marks);
}
