import type { Die } from './fairDie';
import { FATE, type Dice, type Formula } from './formula';
import type { Face } from './types';

export interface Thrown {
  faces: Face[];
  total: number;
  /** What was done besides adding the dice: "+ 3", "× 10". */
  extras: string[];
}

export const withMinus = (number: number): string => String(number).replace('-', '−');

export const asAddition = (number: number): string => `${number < 0 ? '−' : '+'} ${Math.abs(number)}`;

function faceOf(sides: number, die: Die): number {
  if (sides === FATE) return die(3) - 2;
  // A d66 is two six-sided dice, read as tens and units.
  return sides === 66 ? die(6) * 10 + die(6) : die(sides);
}

function throwDice({ count, sides, keep }: Dice, die: Die): Face[] {
  const faces = Array.from({ length: count }, () => ({ sides, value: faceOf(sides, die) }));
  if (!keep) return faces;
  const bestFirst = faces.toSorted((a, b) => (keep.end === 'lowest' ? a.value - b.value : b.value - a.value));
  return faces.map((face) => ({ ...face, isIdle: bestFirst.indexOf(face) >= keep.count }));
}

export function rollFormula({ terms, times }: Formula, die: Die): Thrown {
  const faces = terms.flatMap(({ sign, value }) =>
    typeof value === 'number'
      ? []
      : throwDice(value, die).map((face) => ({ ...face, isSubtracted: sign < 0 })),
  );
  const numbers = terms.flatMap(({ sign, value }) => (typeof value === 'number' ? sign * value : []));
  const counted = faces.map(({ value, isIdle, isSubtracted }) =>
    isIdle ? 0 : isSubtracted ? -value : value,
  );
  return {
    faces,
    total: [...counted, ...numbers].reduce((sum, each) => sum + each, 0) * times,
    extras: [...numbers.map(asAddition), ...(times === 1 ? [] : [`× ${times}`])],
  };
}

/** "4 + 2 + 1 (dropped) + 3" */
export function workingOf({ faces, extras }: Thrown): string {
  const dice = faces.map(
    ({ value, isIdle, isSubtracted }) =>
      asAddition(isSubtracted ? -value : value) + (isIdle ? ' (dropped)' : ''),
  );
  return [...dice, ...extras].join(' ').replace(/^\+ /, '');
}
