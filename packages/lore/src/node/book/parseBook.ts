import type { Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import type { DiceRules } from '../../core/dice/types';
import { diceSchema } from '../diceSchema';
import { colour, commonFields, sitePath, text, texts } from '../schemas';

/** A file, and the line that names it. */
export interface Named {
  path: string;
  line: number;
}

export interface BookPlan {
  title: string;
  subtitle?: string;
  accent?: string;
  /** Where its page in the reader is. */
  path?: string;
  cover?: Named;
  /** The name of the sheet that goes with it. */
  sheet?: Named;
  dice?: DiceRules;
  /** The fields of front matter that chapters other than lore show as facts. @default none */
  facts?: string[];
  /** Markdown files and folders relative to `book.yaml`, and the words `map` and `index`. */
  chapters: Named[];
}

const schema = z.strictObject({
  ...commonFields,
  title: text,
  subtitle: text.optional(),
  accent: colour.optional(),
  path: sitePath.optional(),
  cover: text.optional(),
  sheet: text.optional(),
  dice: diceSchema.optional(),
  facts: texts.optional(),
  chapters: texts
    .refine(({ length }) => length > 0, 'A book needs at least one chapter.')
    .superRefine((paths, context) =>
      paths.forEach((path, index) => {
        if (paths.indexOf(path) === index) return;
        context.addIssue({ code: 'custom', path: [index], message: `${path} is listed twice.` });
      }),
    ),
});

/** Reads `book.yaml`. */
export function parseBook(input: string | Uint8Array): Parsed<BookPlan> {
  const { value, problems, lineOf } = parseYaml(input, schema);
  if (!value) return { value, problems };
  const { title, subtitle, accent, path, dice, facts } = value;
  const named = (written: string, field: PropertyKey[]): Named => ({
    path: written.replaceAll('\\', '/'),
    line: lineOf(field),
  });
  const cover = value.cover ? named(value.cover, ['cover']) : undefined;
  const sheet = value.sheet ? named(value.sheet, ['sheet']) : undefined;
  const chapters = value.chapters.map((written, index) => named(written, ['chapters', index]));
  return { value: { title, subtitle, accent, path, cover, sheet, dice, facts, chapters }, problems };
}
