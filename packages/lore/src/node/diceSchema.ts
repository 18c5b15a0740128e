import { z } from 'zod';
import { parseFormula } from '../core/dice/formula';
import type { DiceRules } from '../core/dice/types';
import { colour, text, texts } from './schemas';

const MOST_DICE = 30;

const byNumber = z
  .record(z.string(), text)
  .refine(
    (table) => Object.keys(table).every((key) => /^[-+]?\d+$/.test(key)),
    'Write one whole number before each colon: for a range, its lowest.',
  );

const kind = z
  .strictObject({
    name: text,
    sides: z.int().min(2).max(1000).default(6),
    count: z.int().min(0).max(MOST_DICE).default(1),
    hits: z.int().min(1).optional(),
    colour: colour.optional(),
    faces: byNumber.optional(),
  })
  .refine(({ hits = 1, sides }) => hits <= sides, { path: ['hits'], error: 'The die has no such face.' });

const roll = z
  .strictObject({
    name: text,
    phrases: texts.default([]),
    dice: z.array(kind).min(1).max(4),
    score: z.enum(['hits', 'total', 'highest']).optional(),
    most: z.int().min(1).max(MOST_DICE).optional(),
    bonus: text.optional(),
    needs: z.record(z.string(), z.int()).optional(),
    outcomes: byNumber.optional(),
    reroll: z.strictObject({ name: text, as: text.optional(), note: text.optional() }).optional(),
  })
  .transform(({ score, phrases, ...rest }) => ({
    ...rest,
    phrases: [rest.name, ...phrases],
    score: score ?? (rest.dice.some(({ hits }) => hits) ? ('hits' as const) : ('total' as const)),
  }))
  .superRefine(({ dice, score, most = MOST_DICE, reroll }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const names = new Set(dice.map(({ name }) => name));
    const count = dice.reduce((all, each) => all + each.count, 0);
    if (names.size < dice.length) refuse('dice', 'Two kinds of dice have the same name.');
    if (count < 1 || count > most) refuse('dice', `The counts must add up to between 1 and ${most}.`);
    if (score === 'hits' && !dice.some(({ hits }) => hits))
      refuse('score', 'To count hits, give a die the lowest face that hits, such as "hits: 5".');
    if (reroll && score !== 'hits')
      refuse('reroll', 'Only a roll that counts hits has misses to roll again.');
    if (reroll?.as && !names.has(reroll.as)) refuse('reroll', `No kind of dice is named "${reroll.as}".`);
  });

/** The `dice` of a `world.yaml` or a `book.yaml`. */
export const diceSchema: z.ZodType<DiceRules> = z.strictObject({
  bonus: text
    .refine(
      (dice) => dice === 'none' || parseFormula(`${dice} + 1`),
      'Write dice, such as d20 or 2d6, or the word none.',
    )
    .optional(),
  rolls: z.array(roll).optional(),
});
