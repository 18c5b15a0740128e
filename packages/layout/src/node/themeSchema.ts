import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import mix from 'colord/plugins/mix';
import names from 'colord/plugins/names';
import { z } from 'zod';

export const FONT_FILE = /\.(woff2?|ttf|otf)$/i;

/** The library's plugins are registered here, not on import, so that a bundler cannot drop them. */
export function readColour(text: string): ReturnType<typeof colord> {
  extend([a11y, mix, names] as unknown as Parameters<typeof extend>[0]);
  return colord(text);
}

const NOT_A_COLOUR = "must be a solid colour, such as '#f4efe6', ivory or 'rgb(244 239 230)'.";

// Written out afresh, so that nothing that was typed reaches the style sheet.
const colour = z
  .string(NOT_A_COLOUR)
  .transform(readColour)
  .refine((read) => read.isValid() && read.alpha() === 1, NOT_A_COLOUR)
  .transform((read) => read.toHex());

const font = z
  .string()
  .trim()
  .refine(
    (value) => FONT_FILE.test(value) || /^[\p{L}\p{N} ,'"_-]+$/u.test(value),
    'must be a list of typefaces such as "Palatino, serif", or a font file in the content folder.',
  );

export const themeSchema = z.strictObject({
  background: colour.optional(),
  paper: colour.optional(),
  text: colour.optional(),
  accent: colour.optional(),
  accents: z.record(z.string().regex(/^[\p{L}\p{N} _-]+$/u), colour).optional(),
  font: font.optional(),
  headingFont: font.optional(),
});

export type ThemeSettings = z.infer<typeof themeSchema>;
