// Frank Karsten's figures, from "How Many Sources Do You Need to Consistently Cast Your Spells? A 2022 Update"
// and "How Many Lands Do You Need in Your Deck? An Updated Analysis" (2022).

export interface Method {
  cards: number;
  /** The lands that the table assumes. */
  lands: number;
  /** By the number of coloured symbols from 1, and then by the rest of the cost from 0. */
  sources: number[][];
  base: number;
  perManaValue: number;
  forCompanion: number;
}

const SIXTY: Method = {
  cards: 60,
  lands: 25,
  sources: [
    [14, 13, 12, 10, 9, 9],
    [21, 18, 16, 15, 13, 12],
    [23, 21, 19, 17, 16],
    [24, 22],
  ],
  base: 19.59,
  perManaValue: 1.9,
  forCompanion: 0.27,
};

const NINETY_NINE: Method = {
  cards: 99,
  lands: 41,
  sources: [
    [19, 19, 18, 16, 15, 14],
    [30, 28, 26, 23, 22, 20],
    [36, 33, 30, 28, 26],
    [39, 36],
  ],
  base: 31.42,
  perManaValue: 3.13,
  forCompanion: 0,
};

export const PER_CHEAP_SPELL = 0.28;

/** The figures for 99 cards assume Commander's free mulligan and first draw. */
export function methodFor(library: number, hasCommander: boolean): Method {
  return library >= (hasCommander ? 80 : 98) ? NINETY_NINE : SIXTY;
}

/** A library within two cards of the method's own counts as that size. */
function scaleOf({ cards }: Method, library: number): number {
  return Math.abs(library - cards) <= 2 ? 1 : library / cards;
}

/** A cost beyond the table takes the nearest entry. */
export function sourcesNeeded(method: Method, library: number, symbols: number, manaValue: number): number {
  const row = method.sources[symbols - 1] ?? method.sources.at(-1) ?? [];
  return Math.round((row[manaValue - symbols] ?? row.at(-1) ?? 0) * scaleOf(method, library));
}

interface Curve {
  averageManaValue: number;
  /** Spells of mana value 2 or less that draw or ramp. */
  cheapSpells: number;
  hasCompanion: boolean;
}

export function landsNeeded(method: Method, library: number, curve: Curve): number {
  const { base, perManaValue, forCompanion } = method;
  const lands = base + perManaValue * curve.averageManaValue + (curve.hasCompanion ? forCompanion : 0);
  return lands * scaleOf(method, library) - PER_CHEAP_SPELL * curve.cheapSpells;
}
