import type { Problem } from '@site/primitives/core';
import { nearestMatch, parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import { text, version } from '../schemas';

// Loose, because other editors keep fields of their own here.
const schema = z.looseObject({
  version,
  title: text.nullish(),
  label: text.nullish(),
  description: text.nullish(),
  order: z.coerce.number('This must be a number.').nullish(),
  aliases: z.union([text.transform((alias) => [alias]), z.array(text)]).nullish(),
});

const FIELDS = Object.keys(schema.shape);

interface Split {
  fields: z.infer<typeof schema>;
  /** The rest, with the front matter's lines left empty so that line numbers hold. */
  markdown: string;
  problems: Problem[];
}

export function splitFrontMatter(source: string): Split {
  const match = /^(\s*---[ \t]*\n)((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/.exec(source);
  if (!match) {
    const isUnclosed = /^\s*---[ \t]*\n\w+:/.test(source);
    const problems = isUnclosed ? [{ line: 1, message: 'The front matter has no closing "---" line.' }] : [];
    return { fields: {}, markdown: source, problems };
  }
  const [whole, opening = '', yaml = ''] = match;
  const lowerCaseFields = yaml.replace(/^\w+(?=\s*:)/gm, (field) => field.toLowerCase());
  const { value = {}, problems, lineOf } = parseYaml(lowerCaseFields, schema, opening.split('\n').length);
  const misspellings = Object.keys(value).flatMap((field): Problem[] => {
    const nearest = FIELDS.includes(field) ? undefined : nearestMatch(field, FIELDS, 2);
    const message = `"${field}" is ignored. Did you mean "${nearest}"?`;
    return nearest ? [{ line: lineOf([field]), message, severity: 'warning' }] : [];
  });
  return {
    fields: value,
    markdown: whole.replace(/[^\n]/g, '') + source.slice(whole.length),
    problems: [...problems, ...misspellings],
  };
}
