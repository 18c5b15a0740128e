import { createVisitMemory } from '@site/primitives';
import type { Viewpoint } from './useCamera';

interface MapVisit extends Viewpoint {
  /** The pin whose card was open. */
  pinId?: string;
}

function isMapVisit(value: unknown): value is MapVisit {
  const { x, y, scale } = (value ?? {}) as Record<string, unknown>;
  return [x, y, scale].every(Number.isFinite) && Number(scale) > 0;
}

export const mapVisits = createVisitMemory('lore:map-visits', isMapVisit);
