import type { DeckCard } from '../analysis/deckCard';
import { frontName } from '../cards/cardName';

export interface Finding {
  /** `unmarked` is a gap in the list, which its owner can mend; `unchecked` is a gap in the card data. */
  kind: 'broken' | 'unmarked' | 'unchecked' | 'passed';
  line: number;
  message: string;
}

/** A test's result, which is `undefined` where the card data cannot tell. */
export type Answer = boolean | undefined;

const MOST_NAMED = 3;

export function broken(where: DeckCard | undefined, message: string): Finding {
  return { kind: 'broken', line: where?.line ?? 1, message };
}

export function unchecked(message: string): Finding {
  return { kind: 'unchecked', line: 1, message };
}

export function passed(rule: string): Finding {
  return { kind: 'passed', line: 1, message: rule };
}

/** What a check found, or else that its rule is kept. */
export function orPassed(rule: string, check: Iterable<Finding>): Finding[] {
  const findings = [...check];
  return findings.length > 0 ? findings : [passed(rule)];
}

export const nameOf = ({ card }: DeckCard): string => frontName(card.name);

/** `Opt and Shock`, or `Opt, Shock, Negate and 12 more`. Semicolons part names that hold commas. */
export function namesOf(cards: readonly DeckCard[]): string {
  const names = [...new Set(cards.map(nameOf))];
  const parts =
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`]
      : names;
  const separator = parts.some((part) => part.includes(',')) ? '; ' : ', ';
  return parts.length > 1 ? `${parts.slice(0, -1).join(separator)} and ${parts.at(-1)}` : parts.join('');
}
