import { z } from 'zod';
import { symbolsIn } from '../../core/mana/manaCost';
import { privacyFields } from '../privacy';

const SYMBOL = /^(\d{1,2}|[WUBRGCSXYZTQE]|[WUBRGC2]\/[WUBRG]|[WUBRG](\/[WUBRG])?\/P)$/;

const text = z
  .union([z.string(), z.number()], {
    error: ({ input }) =>
      (input ?? undefined) === undefined ? 'It is missing or empty.' : 'Expected text. Put it in quotes.',
  })
  .transform((value) => String(value).trim());
const line = text.transform((value) => value.replace(/\s+/g, ' '));

/** A field that is left out or left empty is `undefined`. */
function optional(field: z.ZodType<string>): z.ZodType<string | undefined> {
  return field
    .nullish()
    .transform((value) => value || undefined)
    .optional();
}

function withSymbols(field: z.ZodType<string>): z.ZodType<string> {
  return field
    .transform((value) => value.replace(/\{[^{}]*\}/g, (symbol) => symbol.toUpperCase()))
    .superRefine((value, context) => {
      for (const symbol of symbolsIn(value).filter((found) => !SYMBOL.test(found))) {
        context.addIssue(`{${symbol}} is not a symbol. Symbols look like {2}, {G}, {W/U}, {B/P} and {T}.`);
      }
    });
}

const cost = line
  .transform((value) => value.replaceAll(' ', ''))
  // Players write 2GG for {2}{G}{G}.
  .transform((value) => (/^\w+$/.test(value) ? value.replace(/\d+|\D/g, '{$&}') : value))
  .refine((value) => /^(\{[^{}]{1,12}\})*$/.test(value), 'Write a cost as {2}{G}{G} or as 2GG.');

const slot = z.strictObject({
  blank: line.or(z.literal(true).transform(() => '')).nullish(),
  name: optional(line),
  cost: optional(withSymbols(cost)),
  type: optional(line.transform((value) => value.replace(/ (--?|–) /, ' — '))),
  rules: optional(withSymbols(text)),
  flavour: optional(text),
  flavor: optional(text),
  power: optional(line),
  toughness: optional(line),
  loyalty: optional(line),
  art: optional(line),
  picture: optional(line),
  scene: optional(line),
  ...privacyFields,
});

export type SlotFields = z.output<typeof slot>;

export const preconSchema = z.strictObject({
  version: z.literal([1, '1'], { error: 'This release reads version 1 only.' }).optional(),
  title: optional(line),
  description: optional(line),
  ...privacyFields,
  mechanics: z.array(z.strictObject({ name: line, text: withSymbols(line) })).nullish(),
  cards: z
    .array(
      z.preprocess((entry) => {
        if (typeof entry !== 'string') return entry ?? { blank: '' };
        return /^blank$/i.test(entry.trim()) ? { blank: '' } : { name: entry };
      }, slot),
    )
    .nullish(),
});
