// Path data. Shapes are drawn clockwise, and holes anticlockwise.

/** `count` shapes, one after another. */
export function repeat(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(index)).join('');
}

export const circle = (x: number, y: number, radius: number, sweep = 1): string =>
  `M${x - radius} ${y}a1 1 0 0 ${sweep} ${2 * radius} 0 1 1 0 0 ${sweep}-${2 * radius} 0z`;

export const ring = (y: number, radius: number, width: number): string =>
  circle(0, y, radius) + circle(0, y, radius - width, 0);

/** `count` points around the centre, at radii that `radiusAt` gives. */
export function star(count: number, radiusAt: (index: number) => number): string {
  const point = (index: number): string => {
    const angle = (2 * Math.PI * index) / count;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (part * radiusAt(index)).toFixed(1)).join();
  };
  return `${repeat(count, (index) => (index ? 'L' : 'M') + point(index))}z`;
}
