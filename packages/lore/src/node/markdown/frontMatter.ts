import type { Problem } from '@site/primitives/core';
import { nearestMatch, parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import { text } from '../schemas';

const names = z
  .union([text.transform((name) => [name]), z.array(text.optional().catch(undefined))])
  .transform((list) => list.flatMap((name) => name ?? []));

/** A value of another type is no mistake: `order: The Grey Friars` is a fact. */
const schema = z.object({
  title: text.optional().catch(undefined),
  label: text.optional().catch(undefined),
  description: text.optional().catch(undefined),
  order: text.transform(Number).pipe(z.number()).optional().catch(undefined),
  aliases: names.optional().catch(undefined),
  alias: names.optional().catch(undefined),
  tags: names.optional().catch(undefined),
  tag: names.optional().catch(undefined),
});

const FIELDS = Object.keys(schema.shape);

/** A field of the front matter that is none of the page's own settings. */
export interface Property {
  name: string;
  value: unknown;
  line: number;
}

interface Split {
  fields: Omit<z.infer<typeof schema>, 'alias' | 'tag'>;
  properties: Property[];
  /** The rest, with the front matter's lines left empty so that line numbers hold. */
  markdown: string;
  problems: Problem[];
}

const CLOSED = /^(\s*---[ \t]*\n)((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const FIELD_LINE = String.raw`[\p{L}_][^\n:]{0,40}:.*(?:\n|$)`;
/** The fields end where lines stop looking like them. */
const UNCLOSED = new RegExp(
  String.raw`^(\s*---[ \t]*\n)(${FIELD_LINE}(?:\n*${FIELD_LINE}|\n*[ \t-].*\n?)*)`,
  'u',
);

/** YAML would read `home: [[Harbour]]` as a list in a list, and refuse two such links. */
function quoteLinks(yaml: string): string {
  return yaml.replace(
    /^([ \t]*- +|[^\s:#][^\n:]*: +)(!?\[\[[^[\]\n]+\]\].*)/gm,
    (_, field: string, value: string) => field + JSON.stringify(value.trim()),
  );
}

function misspelling({ name, line }: Property, given: object): Problem[] {
  const sorted = (word: string): string => [...word.toLowerCase()].sort().join('');
  const absent = FIELDS.filter((field) => !(field in given) && field[0] === name[0]?.toLowerCase());
  const meant = absent.find((field) => sorted(field) === sorted(name)) ?? nearestMatch(name, absent, 1);
  if (!meant || meant.length < 5 || meant === name.toLowerCase()) return [];
  return [{ line, message: `"${name}" is taken for a fact. Did you mean "${meant}"?`, severity: 'warning' }];
}

/** Front matter that cannot be read is left out with a warning, and never shown as text. */
export function splitFrontMatter(source: string): Split {
  const closed = CLOSED.exec(source);
  const [whole = '', opening = '', yaml = ''] = closed ?? UNCLOSED.exec(source) ?? [];
  const markdown = whole.replace(/[^\n]/g, '') + source.slice(whole.length);
  if (!whole) return { fields: {}, properties: [], markdown, problems: [] };

  const record = z.record(z.string(), z.unknown(), 'Front matter is lines such as "title: The Fen".');
  const { value = {}, problems, lineOf } = parseYaml(quoteLinks(yaml), record, opening.split('\n').length);
  if (!closed) problems.push({ line: 1, message: 'The front matter has no closing "---" line.' });

  const given = Object.fromEntries(Object.entries(value).map(([name, each]) => [name.toLowerCase(), each]));
  const { alias, tag, ...fields } = schema.parse(given);
  const used = new Map(Object.entries(fields));
  const properties = Object.entries(value)
    .filter(([name]) => used.get(name.toLowerCase()) === undefined)
    .map(([name, each]) => ({ name, value: each, line: lineOf([name]) }));
  if (typeof given.version === 'number' && given.version > 1)
    problems.push({
      line: lineOf(['version']),
      message: 'This release reads version 1 only, and reads this as that.',
    });

  return {
    fields: { ...fields, aliases: fields.aliases ?? alias, tags: fields.tags ?? tag },
    properties,
    markdown,
    problems: [...problems, ...properties.flatMap((property) => misspelling(property, given))].map(
      (problem) => ({
        ...problem,
        severity: 'warning',
      }),
    ),
  };
}
