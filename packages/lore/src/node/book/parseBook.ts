import type { Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import { colour, text, version } from '../schemas';

/** A file, and the line that names it. */
export interface Named {
  path: string;
  line: number;
}

export interface BookPlan {
  title: string;
  subtitle?: string;
  accent?: string;
  cover?: Named;
  /** Markdown files relative to `book.yaml`, and the words `map` and `index`. */
  chapters: Named[];
}

const schema = z.strictObject({
  version,
  title: text,
  subtitle: text.optional(),
  accent: colour.optional(),
  cover: text.optional(),
  chapters: z
    .array(text)
    .min(1, 'A book needs at least one chapter.')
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
  const { title, subtitle, accent } = value;
  const named = (path: string, field: PropertyKey[]): Named => ({
    path: path.replaceAll('\\', '/'),
    line: lineOf(field),
  });
  const cover = value.cover ? named(value.cover, ['cover']) : undefined;
  const chapters = value.chapters.map((path, index) => named(path, ['chapters', index]));
  return { value: { title, subtitle, accent, cover, chapters }, problems };
}
