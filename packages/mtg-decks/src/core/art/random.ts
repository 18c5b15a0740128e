import { seededRandom } from '@site/primitives/core';

export interface Random {
  between: (low: number, high: number) => number;
  pick: <T>(choices: readonly T[]) => T;
}

/** The same seed gives the same numbers on every machine, so a drawing survives hydration. */
export function createRandom(seed: string): Random {
  const hashed = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  const next = seededRandom(hashed, (bits) => Math.imul(bits ^ (bits >>> 13), 0x85ebca6b));
  return {
    between: (low, high) => low + Math.floor(next() * (high - low + 1)),
    pick: <T>(choices: readonly T[]) => choices[Math.floor(next() * choices.length)] as T,
  };
}
