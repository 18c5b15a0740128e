import { FORMULA, parseFormula } from './formula';
import type { DiceRules, Roll } from './types';

export interface Found {
  start: number;
  end: number;
  roll: Roll;
}

/** What is known of a text from outside it. */
export interface Setting {
  /** The end of its line so far, after the label of its fact or the head of its column. */
  before: string;
  /** The start of the rest of its line. */
  after: string;
  isInStatBlock: boolean;
}

type Finder = (text: string, setting: Setting) => Found[];

/** Not inside a word, a number, a file's name or a code such as "ab-4d12". */
const DICE = new RegExp(
  String.raw`(?<![\p{sc=Latin}\p{N}_#@$£€=\\]|[\p{L}\p{N}][-.]|\d,(?=\d{3}d))${FORMULA}(?![.-][a-z\d]*\d[a-z]|\.[a-z]{2,4}\b)`,
  'giu',
);
const USUAL_DIE = /^d([23468]|10|12|20|30|66|100|00|%)(?!\d)/i;
/** A capital with no count is as likely a room, a square or a vitamin. */
const COULD_BE_A_LABEL = /^D(?!20|66|100)\d+$/;
const CALLS_FOR_A_DIE = /\b(roll(s|ed|ing)?|throws?|an?|one|die|dice|damage)\W*$/i;

const findFormulas: Finder = (text, { before }) =>
  [...text.matchAll(DICE)].flatMap(({ 0: formula, index: start }) => {
    if (/^d/i.test(formula) && !USUAL_DIE.test(formula)) return [];
    // "4DF" and "3df" are more often part of some code.
    if (/\df|\ddf|DF/.test(formula) || !parseFormula(formula)) return [];
    const lead = (before + text.slice(Math.max(start - 20, 0), start)).slice(-20);
    if (COULD_BE_A_LABEL.test(formula) && !CALLS_FOR_A_DIE.test(lead)) return [];
    return [{ start, end: start + formula.length, roll: { formula } }];
  });

const BONUS = /(?<![\p{L}\p{N})+−–-])([-+−–]|(?=0))(\d{1,2})(?![\p{L}\p{N}%]|[.,]\d)( to hit\b)?/giu;
const ABILITY = 'str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma';
const ROLLED = 'attack( roll| bonus| modifier)?|atk|to hit|initiative|init';
const AFTER_LABEL = new RegExp(String.raw`\b(${ROLLED})\s?:\s*$`, 'i');
const AFTER_SCORE = new RegExp(String.raw`\b(${ABILITY})\W+\d+\s?\($`, 'i');
const IN_LIST = /^\W*(saving throws|saves|skills)\b[^.]*\p{L}:?\s$/iu;
const IN_STAT_BLOCK = new RegExp(
  String.raw`\b(${ROLLED}|${ABILITY}|mod|save|perception|fort(itude)?|ref(lex)?|will)\W+$|^\p{Lu}{3}: \d+\s?\($`,
  'iu',
);
/** "+2 to hit" is also how a spell or a sword improves another roll. */
const OF_AN_ATTACK = /(:|\battack,?|\()\s*$/i;

function isRolled(isToHit: boolean, { before, after, isInStatBlock }: Setting): boolean {
  if (isToHit) {
    const isGranted = /\b(gains?|gets?|has|have|grants?|adds?|an?|extra|additional)\s$/i.test(before);
    return (
      !isGranted && (isInStatBlock || OF_AN_ATTACK.test(before) || /^(, (reach|range|\d)|\.?$)/i.test(after))
    );
  }
  if (/^\s(bonus|penalty|to|damage|for|on|per)\b/i.test(after)) return false;
  return (
    [AFTER_LABEL, AFTER_SCORE, IN_LIST].some((pattern) => pattern.test(before)) ||
    (isInStatBlock && IN_STAT_BLOCK.test(before))
  );
}

/** How much of a line is looked at on each side of a bonus. */
export const CONTEXT = 200;

const bonusFinder =
  (dice: string): Finder =>
  (text, setting) =>
    [...text.matchAll(BONUS)].flatMap(({ 0: whole, 1: sign, 2: size, 3: toHit, index: start }) => {
      const end = start + whole.length;
      const before = setting.before + text.slice(Math.max(start - CONTEXT, 0), start);
      const after = text.slice(end, end + CONTEXT) + setting.after;
      if (!sign && !AFTER_LABEL.test(before)) return [];
      if (!isRolled(Boolean(toHit), { ...setting, before, after })) return [];
      return [{ start, end, roll: { formula: `${dice} ${sign && sign !== '+' ? '−' : '+'} ${size}` } }];
    });

const findRecharges: Finder = (text) =>
  [...text.matchAll(/\bRecharge ([2-5]\s?[-–]\s?)?6\b(?=\))/gi)].map(({ 0: about, index: start }) => ({
    start,
    end: start + about.length,
    roll: { formula: 'd6', about },
  }));

function anyOf(phrases: string[]): string {
  return phrases
    .toSorted((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s'))
    .join('|');
}

/** The name of a need may come before the phrase, or be part of it. */
function ownFinder({ phrases, ...own }: NonNullable<DiceRules['rolls']>[number]): Finder {
  const needs = Object.keys(own.needs ?? {});
  const withNeed = needs.length > 0 ? `(?:(?:${anyOf(needs)})\\s)?` : '';
  const pattern = new RegExp(
    String.raw`(?<![\p{L}\p{N}-])${withNeed}(?:${anyOf(phrases)})(?![\p{L}\p{N}])`,
    'giu',
  );
  return (text) =>
    [...text.matchAll(pattern)].map(({ 0: words, index: start }) => {
      const need = needs.find((name) => ` ${words} `.toLowerCase().includes(` ${name.toLowerCase()} `));
      return { start, end: start + words.length, roll: { own, need } };
    });
}

/** Finds the rolls in a text, in order. Where two overlap, a game's own wins, and then a formula. */
export function createRollFinder({ bonus = 'd20', rolls = [] }: DiceRules): Finder {
  const finders = [
    ...rolls.map(ownFinder),
    findFormulas,
    findRecharges,
    ...(bonus === 'none' ? [] : [bonusFinder(bonus)]),
  ];
  return (text, setting) => {
    let taken = 0;
    return finders
      .flatMap((find) => find(text, setting))
      .sort((a, b) => a.start - b.start)
      .filter(({ start, end }) => start >= taken && (taken = end));
  };
}
