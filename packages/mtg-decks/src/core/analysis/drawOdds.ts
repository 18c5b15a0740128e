export const OPENING_HAND = 7;

export interface Draw {
  /** The size of the library. */
  library: number;
  /** How many of its cards are wanted. */
  copies: number;
  /** How many cards are drawn. */
  seen: number;
  atLeast: number;
}

/** The player who goes first skips the first draw. */
export function cardsSeenBy(turn: number, isOnThePlay: boolean): number {
  return OPENING_HAND + turn - (isOnThePlay ? 1 : 0);
}

/** The exact (hypergeometric) chance, from 0 to 1. It is worked out draw by draw, so nothing overflows. */
export function drawOdds({ library, copies, seen, atLeast }: Draw): number {
  // The chance of holding each number of wanted cards so far.
  let chances = [1];
  for (let drawn = 0; drawn < Math.min(seen, library); drawn += 1) {
    const hit = (held: number): number => Math.max(copies - held, 0) / (library - drawn);
    chances = [...chances, 0].map(
      (chance, held, before) => chance * Math.max(1 - hit(held), 0) + (before[held - 1] ?? 0) * hit(held - 1),
    );
  }
  const canFail = chances.slice(0, atLeast).some((chance) => chance > 0);
  return canFail ? chances.slice(atLeast).reduce((total, chance) => total + chance, 0) : 1;
}

/** To one decimal place, but never rounded to a certainty that it is not. */
export function formatOdds(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.0005) return '<0.1%';
  return chance >= 0.9995 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}
