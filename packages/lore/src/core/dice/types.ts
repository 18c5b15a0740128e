/** One kind of die in a game's own roll. */
export interface DieKind {
  name: string;
  sides: number;
  /** How many are rolled, until the player says otherwise. */
  count: number;
  /** The lowest face that is a hit. */
  hits?: number;
  colour?: string;
  /** What to tell the player, once, if any of these dice shows the face. */
  faces?: Record<string, string>;
}

/** A roll that a game makes in its own way, as its owner declares it. */
export interface OwnRoll {
  name: string;
  dice: DieKind[];
  score: 'hits' | 'total' | 'highest';
  /** The most dice in all. With it, the player chooses how many of each kind. */
  most?: number;
  /** What the player calls a number that they add to the score. */
  bonus?: string;
  /** The score that each difficulty asks for. */
  needs?: Record<string, number>;
  /** By the lowest score that gives each, less the need if there are any. */
  outcomes?: Record<string, string>;
  /** Once a roll, the misses may be rolled again, as dice of the kind `as`. */
  reroll?: { name: string; as?: string; note?: string };
}

/** What a world or a book says of its dice. */
export interface DiceRules {
  /** What a bonus such as "+5 to hit" is added to, or `none`. @default 'd20' */
  bonus?: string;
  /** Each with the words that stand for it in the text. */
  rolls?: (OwnRoll & { phrases: string[] })[];
}

export interface FormulaRoll {
  /** As `parseFormula` reads it. */
  formula: string;
  /** What it is for, such as "Bite". */
  about?: string;
}

export type Roll = FormulaRoll | { own: OwnRoll; need?: string };

/** The cells of a table that some totals lead to: those of a row, from the die's column up to `end`. */
export interface TableResult {
  row: number;
  column: number;
  end: number;
  ranges: [lowest: number, highest: number][];
}

export interface Face {
  sides: number;
  value: number;
  /** It adds nothing to the score: it was dropped, or it missed. */
  isIdle?: boolean;
  isSubtracted?: boolean;
  /** The name of its kind, in a game's own roll. */
  kind?: string;
}

/** A roll that has been made, in words. */
export interface Told {
  title: string;
  /** "11", or "2 hits". */
  score: string;
  /** Each die, and whatever was added. */
  working: string;
  /** What follows from it. */
  notes: string[];
}
