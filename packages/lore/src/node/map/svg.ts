import type { Point } from './geometry';

export const INK = '#3b2d1f';
export const PAPER = '#f2e5c2';
export const SEA = '#b4cbc3';
export const WATER_INK = '#27525f';
export const RED = '#9a2f20';

type Attributes = Record<string, string | number>;

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** No text from the map's file reaches the SVG except as outlines, so nothing here needs escaping. */
export function element(name: string, attributes: Attributes, children: string[] = []): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : value}"`,
  );
  return `<${name}${written.join('')}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

export function group(attributes: Attributes, children: string[]): string {
  return element('g', attributes, children);
}

export function path(d: string, attributes: Attributes = {}): string {
  return d ? element('path', { d, ...attributes }) : '';
}

export function stroke(colour: string, width: number): Attributes {
  return { stroke: colour, 'stroke-width': width };
}

export function placedAt({ x, y }: Point, scale = 1): Attributes {
  return { transform: `translate(${round(x)} ${round(y)}) scale(${round(scale)})` };
}

export function lineData(...lines: Point[][]): string {
  return lines
    .map((line) => `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`)
    .join('');
}

export function outlineData(...outlines: Point[][]): string {
  return outlines.map((outline) => `${lineData(outline)}Z`).join('');
}
