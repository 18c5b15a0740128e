import type { Problem } from '@site/primitives/core';
import { parse } from 'yaml';

/** A named value, from front matter or from a line such as "Serves: 4". */
export interface Field {
  /** Lower-case letters alone, so that `prep_time`, `prepTime` and "Prep time" agree. */
  key: string;
  value: unknown;
  line: number;
}

export interface FrontMatter {
  fields: Field[];
  body: string;
  bodyLine: number;
  warnings: Problem[];
}

const FENCED = /^(\s*)(---|\+\+\+)[ \t]*\n([^]*?)(?<=\n)(?:\2|\.\.\.)[ \t]*(?=\n|$)/;
const KEY = /^["']?([\p{L}][\p{L}\d _-]*?)["']?\s*[:=](.*)$/u;

export const toKey = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** Every scalar is kept as text, so that `title: 1.50` and `serves: 4-6` are not reinterpreted. */
function readYaml(source: string): unknown {
  return parse(source, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
}

/** One field at a time, so that a slip in one, such as a colon in a title, spoils nothing. */
function readValue(first: string, rest: string[]): { value: unknown; isRecovered: boolean } {
  try {
    const source = [
      `value: ${first}`,
      ...rest.map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))),
    ];
    return { value: (readYaml(source.join('\n')) as { value: unknown }).value, isRecovered: false };
  } catch {
    const items = rest.map((line) => line.replace(/^\s*-?\s*/, '').trim()).filter(Boolean);
    return { value: first ? [first, ...items].join(' ') : items, isRecovered: true };
  }
}

/** Separates YAML front matter, or the simple TOML that Hugo writes, from the text below it. */
export function readFrontMatter(text: string): FrontMatter {
  const match = FENCED.exec(text);
  const none = { fields: [], body: text, bodyLine: 1, warnings: [] };
  if (!match) return none;
  const [whole, space = '', , source = ''] = match;
  const firstLine = space.split('\n').length + 1;

  const entries: { name: string; first: string; rest: string[]; line: number }[] = [];
  for (const [index, line] of source.split('\n').entries()) {
    const [, name, first = ''] =
      KEY.exec(entries.length === 0 ? line.trim() : line.replace(/^ (?=\S)/, '')) ?? [];
    if (name) entries.push({ name, first: first.trim(), rest: [], line: firstLine + index });
    else if (entries.length > 0) entries.at(-1)?.rest.push(line);
    // A file may simply open with a rule.
    else if (line.trim() && !line.startsWith('#')) return none;
  }

  const warnings: Problem[] = [];
  const fields = entries.map(({ name, first, rest, line }) => {
    const { value, isRecovered } = readValue(first, rest);
    const message = `"${name}" is not valid YAML, so it was read as plain text. Put its value in quotes.`;
    if (isRecovered) warnings.push({ line, message, severity: 'warning' });
    return { key: toKey(name), value, line };
  });
  return { fields, body: text.slice(whole.length), bodyLine: whole.split('\n').length, warnings };
}

/** A value as one line of text, whatever its shape. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value.replace(/\s+/g, ' ').trim();
  const parts = typeof value === 'object' && value ? Object.values(value) : [];
  return parts
    .map(asText)
    .filter(Boolean)
    .join(Array.isArray(value) ? ', ' : ' ');
}

/** A list, or text with commas, as separate words. */
export function asList(value: unknown): string[] {
  return asText(value)
    .split(/[,;]| and /)
    .map((word) => word.trim())
    .filter(Boolean);
}

/** Ingredients or steps that were written as YAML, as the lines of a Markdown list. */
export function asMarkdown(value: unknown): string[] {
  if (typeof value === 'string') return value.split('\n');
  if (Array.isArray(value))
    return value.flatMap((item) => (typeof item === 'string' ? `- ${asText(item)}` : asMarkdown(item)));
  const entries = Object.entries(value ?? {});
  if (entries.some(([, part]) => Array.isArray(part))) {
    return entries.flatMap(([name, part]) => {
      if (!Array.isArray(part)) return `### ${asText(part)}`;
      return [
        ...(/^(?:items|ingredients|steps|list)$/i.test(name) ? [] : [`### ${name}`]),
        ...asMarkdown(part),
      ];
    });
  }
  const rank = (name: string): number =>
    [/^(?:amount|quantity|qty)$/i, /^units?$/i, /./].findIndex((kind) => kind.test(name));
  const parts = entries.toSorted(([a], [b]) => rank(a) - rank(b)).map(([, part]) => asText(part));
  const [name = ''] = entries[0] ?? [];
  const isPair = entries.length === 1 && !/^(?:name|item|text|step|ingredient)$/i.test(name);
  return [`- ${isPair ? `${name}: ` : ''}${parts.join(' ')}`];
}
