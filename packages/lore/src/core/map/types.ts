import type { Spot } from '../tree';

/** Places that are drawn with a mark of their own. */
export const MARKED_KINDS = [
  'capital',
  'town',
  'port',
  'fortress',
  'tower',
  'mine',
  'ruin',
  'wonder',
] as const;
/** Places that are only lettered. */
export const AREA_KINDS = ['realm', 'region', 'water'] as const;

export type MarkedKind = (typeof MARKED_KINDS)[number];
export type AreaKind = (typeof AREA_KINDS)[number];
export type PlaceKind = MarkedKind | AreaKind;

interface Pin {
  /** Unique on its map, and fit for a URL's fragment. */
  id: string;
  label: string;
  kind: PlaceKind;
  /** The picture is the owner's own, and may have no mark here. @default false */
  isUnmarked?: boolean;
  /** From the picture's left edge, as a fraction of its width. */
  x: number;
  /** From the picture's top edge, as a fraction of its height. */
  y: number;
}

/** A pin as the map's file gives it. */
export interface MapPin extends Pin {
  /** The lore that it leads to, as it would be written in a wiki link. */
  target: string;
  line: number;
}

/** A pin whose lore has been found. */
export interface PlacedPin extends MapPin {
  spot: Spot;
}

/** A pin as the page shows it. */
export interface LinkedPin extends Pin {
  href: string;
  /** A sentence or two of plain text. */
  summary: string;
}
