/** A formula past any of these stays text. */
const MOST = { dice: 100, sides: 1000, terms: 10, number: 100_000 };

/** The sides of a Fate die, whose faces are −1, 0 and +1. */
export const FATE = 0;

export interface Dice {
  count: number;
  sides: number;
  /** How many of them count, and from which end. */
  keep?: { count: number; end: 'highest' | 'lowest' };
}

export interface Formula {
  terms: { sign: 1 | -1; value: Dice | number }[];
  /** What the sum is multiplied by. */
  times: number;
}

const DICE = String.raw`(\d*)d(\d+|%|f)(?:(k[hl]?|d[hl])(\d*))?`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d+)`;
/** No letter, digit, fraction or per cent sign follows. */
const ENDS = String.raw`(?![\p{sc=Latin}\p{N}_%]|[.,]\d)`;
const SIGNED = String.raw`\s?[-+−–]\s?`;
const TIMES = String.raw`\s?[×x*]\s?`;

/** The source of a pattern, for the flags `iu`, that takes as much of a text as is one formula. */
export const FORMULA = `${DICE}(?:${SIGNED}(?:${DICE}|${NUMBER}(?!/\\d))${ENDS})*(?:${TIMES}${NUMBER})?${ENDS}`;

const WHOLE = new RegExp(`^${FORMULA}$`, 'iu');
const DICE_TERM = new RegExp(`^${DICE}$`, 'i');

function readTerm(text: string): Dice | number {
  const [, written, face, choice, chosen] = DICE_TERM.exec(text) ?? [];
  if (!face) return Number(text);
  const count = Number(written || 1);
  // A die cannot have no sides, so "d0" is left to be refused.
  const sides = { '%': 100, '00': 100, f: FATE }[face] ?? (face.startsWith('0') ? NaN : Number(face));
  if (!choice) return { count, sides };
  const some = Number(chosen || 1);
  const end = choice === 'kl' || choice === 'dh' ? 'lowest' : 'highest';
  return { count, sides, keep: { count: choice.startsWith('k') ? some : count - some, end } };
}

function isRollable({ count, sides, keep }: Dice): boolean {
  const kept = keep?.count ?? count;
  return kept >= 1 && kept <= count && sides <= MOST.sides;
}

/** Reads `2d6 + 3`, `d%`, `4d6kh3`, `4dF` or `3d6 × 10`. Gives nothing for other text, or past a limit. */
export function parseFormula(text: string): Formula | undefined {
  if (!WHOLE.test(text)) return undefined;
  const [sum = '', factor = '1'] = text.toLowerCase().replace(/[\s,]/g, '').split(/[×x*]/);
  const terms = [...sum.matchAll(/([-+−–]?)([^-+−–]+)/g)].map(([, sign, term = '']) => ({
    sign: sign && sign !== '+' ? (-1 as const) : (1 as const),
    value: readTerm(term),
  }));
  const times = Number(factor);
  const values = terms.map(({ value }) => value);
  const dice = values.filter((value) => typeof value !== 'number');
  const isWithinLimits =
    terms.length <= MOST.terms &&
    dice.every(isRollable) &&
    dice.reduce((all, { count }) => all + count, 0) <= MOST.dice &&
    [times, ...values].every((value) => typeof value !== 'number' || value <= MOST.number);
  // Writers differ on whether "1d4 + 1 × 10" multiplies the die too.
  return isWithinLimits && (times === 1 || terms.length === 1) ? { terms, times } : undefined;
}
