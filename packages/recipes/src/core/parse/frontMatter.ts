import type { Problem } from '@site/primitives/core';
import { parseDocument, visit } from 'yaml';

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

/** Stands for a `#` that YAML would take for the start of a comment. It is no character. */
const HASH = '\ufdd2';
/** In "Chilli #2" and "#soup", though not in a line of comment, or after a number, quotation or list. */
const HASH_IN_TEXT = /(?<=\S[ \t]{1,8}|\[)(?<!["'\]}][ \t]{1,8}|: [\d-]{1,8}[ \t]{1,8})#(?=[^\s#])/g;

interface Value {
  value: unknown;
  isRecovered?: boolean;
  /** What YAML took for a comment at the end of some text. */
  cut?: string;
}

/** Every scalar is kept as text, so that `title: 1.50` and `serves: 4-6` are not reinterpreted. */
function readYaml(source: string): Value {
  const document = parseDocument(source.replace(HASH_IN_TEXT, HASH), {
    schema: 'failsafe',
    logLevel: 'error',
  });
  if (document.errors[0]) throw document.errors[0];
  let cut: string | undefined;
  visit(document, {
    Scalar(_, node) {
      const text = String(node.value ?? '').replaceAll(HASH, '#');
      node.value = text;
      const after = source.slice(node.range?.[1], node.range?.[2]);
      if (node.type === 'PLAIN' && /\p{L}/u.test(text)) cut ??= /^[ \t]+(#.*)/.exec(after)?.[1];
    },
  });
  return { value: (document.toJS() as { value: unknown }).value, cut };
}

/** One field at a time, so that a slip in one, such as a colon in a title, spoils nothing. */
function readValue(first: string, rest: string[]): Value {
  // YAML would fold a numbered list into one line.
  if (!first && /^\s*1[.)] /.test(rest[0] ?? '')) return { value: rest.join('\n') };
  // It would also take these for a tag, an anchor or lists, and lose a word or the link.
  if (/^(?:[!&]|\[\[[^[\]]*\]\]$)/.test(first) && !rest.some((line) => /^\s*[^\s#]/.test(line)))
    return { value: first };
  try {
    const indented = rest.map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)));
    return readYaml([`value: ${first}`, ...indented].join('\n'));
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
    const { value, isRecovered, cut } = readValue(first, rest);
    const message = isRecovered
      ? `"${name}" is not valid YAML, so it was read as plain text. Put its value in quotes.`
      : `"${name}" ends before "${cut}", which YAML takes for a comment. Put its value in quotes.`;
    if (isRecovered || cut) warnings.push({ line, message, severity: 'warning' });
    return { key: toKey(name), value, line };
  });
  return { fields, body: text.slice(whole.length), bodyLine: whole.split('\n').length, warnings };
}

/** A value as one line of text, whatever its shape. */
export function asText(value: unknown): string {
  if (typeof value === 'string') return value.replace(/\s+/g, ' ').trim();
  const parts = typeof value === 'object' && value ? Object.entries(value) : [];
  // "Rule one: mind the gap" is a sentence that YAML took for a name and its value.
  return parts
    .map(([name, part]) => (/^\p{Lu}|\s/u.test(name) ? `${name}: ${asText(part)}` : asText(part)))
    .filter(Boolean)
    .join(Array.isArray(value) ? ', ' : ' ');
}

/** A list, or text with commas or hashtags, as separate words. A comma between digits is a decimal point. */
export function asList(value: unknown): string[] {
  return withoutLinks(asText(value))
    .split(/;|,(?!\d)|(?<!\d),| and |(?:^| )#(?=\p{L})/u)
    .map((word) => word.trim())
    .filter(Boolean);
}

/** Obsidian's `[[target|words]]` as its words. */
export function withoutLinks(text: string): string {
  return text.replace(/(?<!!)\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1');
}
