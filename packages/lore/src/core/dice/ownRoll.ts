import { counted } from '@site/primitives/core';
import type { Die } from './fairDie';
import { asAddition, withMinus } from './rollFormula';
import type { DieKind, Face, OwnRoll, Told } from './types';

/** What the player has chosen for a game's own roll. */
export interface Hand {
  /** How many of each kind of die. */
  counts: number[];
  bonus: number;
  need?: string;
}

export interface OwnThrow {
  faces: Face[];
  /** The misses that were rolled again, once that has been done. */
  replaced?: Face[];
}

function throwOne({ name, sides, hits = Infinity }: DieKind, { score }: OwnRoll, die: Die): Face {
  const value = die(sides);
  return { kind: name, sides, value, isIdle: score === 'hits' && value < hits };
}

export function throwOwn(roll: OwnRoll, { counts }: Hand, die: Die): OwnThrow {
  const faces = roll.dice.flatMap((kind, index) =>
    Array.from({ length: counts[index] ?? 0 }, () => throwOne(kind, roll, die)),
  );
  if (roll.score !== 'highest') return { faces };
  const [best] = faces.toSorted((a, b) => b.value - a.value);
  return { faces: faces.map((face) => ({ ...face, isIdle: face !== best })) };
}

export function rerollMisses(roll: OwnRoll, { faces }: OwnThrow, die: Die): OwnThrow {
  return {
    replaced: faces.filter(({ isIdle }) => isIdle),
    faces: faces.map((face) => {
      const kind = roll.dice.find(({ name }) => name === (roll.reroll?.as ?? face.kind));
      return face.isIdle && kind ? throwOne(kind, roll, die) : face;
    }),
  };
}

/** A score below them all has the lowest outcome. With needs to choose from, there is none until one is. */
function outcomeOf({ outcomes = {}, needs }: OwnRoll, score: number, need?: string): string | undefined {
  const target = needs ? Object.entries(needs).find(([name]) => name === need)?.[1] : 0;
  if (target === undefined) return undefined;
  const bestFirst = Object.entries(outcomes).sort(([a], [b]) => Number(b) - Number(a));
  return (bestFirst.find(([least]) => score - target >= Number(least)) ?? bestFirst.at(-1))?.[1];
}

export function tellOwn(roll: OwnRoll, { bonus, need }: Hand, { faces, replaced }: OwnThrow): Told {
  const score = faces.reduce(
    (sum, { value, isIdle }) => sum + (isIdle ? 0 : roll.score === 'hits' ? 1 : value),
    bonus,
  );
  const valuesOf = (name: string, some: Face[]): number[] =>
    some.flatMap(({ kind, value }) => (kind === name ? value : []));
  const shown = roll.dice.flatMap(({ name }) => {
    const values = valuesOf(name, faces);
    return values.length > 0 ? `${name} ${values.join(', ')}` : [];
  });
  const called = roll.dice.flatMap((kind) =>
    valuesOf(kind.name, [...faces, ...(replaced ?? [])]).map((value) => kind.faces?.[value]),
  );
  const notes = new Set([outcomeOf(roll, score, need), replaced && roll.reroll?.note, ...called]);
  return {
    title: [roll.name, need, replaced && roll.reroll?.name].filter(Boolean).join(', '),
    score: roll.score === 'hits' ? counted(score, 'hit') : withMinus(score),
    working: shown.join('; ') + (bonus ? ` ${asAddition(bonus)}` : ''),
    notes: [...notes].filter((note) => note !== undefined),
  };
}
