export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

/** Each point with the one after it. */
function segmentsOf(line: Point[]): [Point, Point][] {
  return line.slice(1).map((point, index) => [line[index] ?? point, point]);
}

export function closed(outline: Point[]): Point[] {
  return [...outline, ...outline.slice(0, 1)];
}

export function lengthOf(line: Point[]): number {
  return segmentsOf(line).reduce((sum, [a, b]) => sum + distance(a, b), 0);
}

/** The point at a distance along a line. Past either end, the line carries straight on. */
export function pointAlong(line: Point[], offset: number): Point {
  const segments = segmentsOf(line).filter(([a, b]) => distance(a, b) > 0);
  let remaining = offset;
  for (const [index, [a, b]] of segments.entries()) {
    const length = distance(a, b);
    if (remaining <= length || index === segments.length - 1) return between(a, b, remaining / length);
    remaining -= length;
  }
  const { x, y } = line[0] ?? { x: 0, y: 0 };
  return { x: x + offset, y };
}

/** The same line, with points added so that none is more than `step` from the next. */
export function subdivide(line: Point[], step: number): Point[] {
  const points = segmentsOf(line).flatMap(([a, b]) => {
    const count = Math.ceil(distance(a, b) / step);
    return Array.from({ length: count }, (_, index) => between(a, b, index / count));
  });
  return [...points, ...line.slice(-1)];
}

/** Rounds a line's corners by cutting them repeatedly (Chaikin's method). Its ends stay put. */
export function smooth(line: Point[], passes = 3): Point[] {
  if (passes === 0) return line;
  const cut = segmentsOf(line).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]);
  return smooth([...line.slice(0, 1), ...cut, ...line.slice(-1)], passes - 1);
}

/** By the even-odd rule, so that a lake is a hole in the land and an island is land again. */
export function isInside({ x, y }: Point, outlines: Point[][]): boolean {
  let inside = false;
  for (const outline of outlines) {
    outline.forEach((b, index) => {
      const a = outline.at(index - 1) ?? b;
      if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    });
  }
  return inside;
}

export function distanceToLine(point: Point, line: Point[]): number {
  return segmentsOf(line).reduce((least, [a, b]) => {
    const projection = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const fraction = Math.min(Math.max(projection / (distance(a, b) ** 2 || 1), 0), 1);
    return Math.min(least, distance(point, between(a, b, fraction)));
  }, Infinity);
}

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function boundsOf(points: Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + margin,
    bottom: Math.max(...ys) + margin,
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
