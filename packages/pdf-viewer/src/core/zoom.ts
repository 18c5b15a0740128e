/** A scale, where 1 is actual size, or a rule for choosing one. `auto` is `page-width` up to 125%. */
export type Zoom = number | FitRule;
export type FitRule = 'auto' | 'page-fit' | 'page-width';

export interface Size {
  width: number;
  height: number;
}

const MIN_SCALE = 0.1;
const MAX_SCALE = 10;
const MAX_AUTO_SCALE = 1.25;
const FIT_RULES: readonly unknown[] = ['auto', 'page-fit', 'page-width'] satisfies FitRule[];

export const ZOOM_STEPS = [
  0.1, 0.25, 0.33, 0.5, 0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4, 5, 7.5, 10,
];

export function clampScale(scale: number): number {
  return Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale));
}

/** The next step in a direction, passing over one so close that the change would not show. */
export function stepScale(scale: number, direction: 1 | -1): number {
  return direction > 0
    ? (ZOOM_STEPS.find((step) => step > scale * 1.02) ?? MAX_SCALE)
    : (ZOOM_STEPS.findLast((step) => step < scale / 1.02) ?? MIN_SCALE);
}

/** The scale at which pages set side by side, measured at actual size, fill the room by a rule. */
export function fitScale(rule: FitRule, pages: readonly Size[], room: Size): number {
  const across = room.width / pages.reduce((sum, { width }) => sum + width, 0);
  const down = room.height / Math.max(...pages.map(({ height }) => height));
  const limit = { auto: MAX_AUTO_SCALE, 'page-fit': down, 'page-width': Infinity }[rule];
  return clampScale(Math.min(across, limit));
}

/** Checks a zoom that came from a link, a control or storage. */
export function readZoom(value: unknown): Zoom | undefined {
  if (typeof value === 'number') return value > 0 ? clampScale(value) : undefined;
  return FIT_RULES.includes(value) ? (value as FitRule) : undefined;
}
