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
const BULLET = /^[ \t]*-/m;
/** Pelican and MultiMarkdown put no fence around their fields. */
const BARE_TITLE = /^((?:\w+:.*\n){0,20}?)title:[ \t]*(\S.*)/i;

export const toKey = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

/** Every scalar is kept as text, so that `title: 1.50` and `serves: 4-6` are not reinterpreted. */
function readYaml(source: string): unknown {
  return parse(source, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
}

/** One field at a time, so that a slip in one, such as a colon in a title, spoils nothing. */
function readValue(first: string, rest: string[]): { value: unknown; isRecovered: boolean } {
  // YAML would fold a numbered list into one line.
  if (!first && /^\s*1[.)] /.test(rest[0] ?? '')) return { value: rest.join('\n'), isRecovered: false };
  try {
    const source = [
      `value: ${first}`,
      ...rest.map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length))),
    ];
    return { value: (readYaml(source.join('\n')) as { value: unknown }).value, isRecovered: false };
  } catch {
    const items = rest
      .join('\n')
      .split(rest.some((line) => BULLET.test(line)) ? BULLET : '\n')
      .map(asText)
      .filter(Boolean);
    return { value: first ? [first, ...items].join(' ') : items, isRecovered: true };
  }
}

/** Separates YAML front matter, or the simple TOML that Hugo writes, from the text below it. */
export function readFrontMatter(text: string): FrontMatter {
  const match = FENCED.exec(text);
  const none = { fields: [], body: text, bodyLine: 1, warnings: [] };
  const [upToTitle = '', above = '', title] = BARE_TITLE.exec(text) ?? [];
  if (title) {
    const field = { key: 'title', value: title, line: above.split('\n').length };
    return { ...none, fields: [field], body: above + text.slice(upToTitle.length) };
  }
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
