// What Dataview and other plugins write in the run of the text.
import { mayBePrivate, replaceOutsideCode } from '@site/primitives/markdown';
import { isPrivateField } from '../facts/fieldNames';
import type { Reading } from './reading';

const KEY = String.raw`[*_]{0,2}(\p{L}[\p{L}\p{N} _/'’-]{0,40}?)[*_]{0,2}::(?:\*\*|__(?=\s))?`;
const VALUE = String.raw`((?:\[\[[^\]\n]*\]\]|\[[^[\]\n]*\]|\([^()\n]*\)|[^[\]()\n])*)`;
const BRACKETED_FIELD = new RegExp(String.raw`(?<!\[)[[(]${KEY}${VALUE}[\])]`, 'gu');
/** A field with nothing after its name takes the lines under it. */
const LINE_FIELD = new RegExp(
  String.raw`^([ \t>]*(?:(?:[-+*]|\d+[.)]) +)?)${KEY}(?:[ \t]*((?:\n(?!.*::).*\S.*)+)|(.*))`,
  'gmu',
);

const isPrivate = (key: string): boolean => isPrivateField(key) || mayBePrivate(key);

/** Writes Dataview's `key:: value` fields as labelled text, on the same lines. Private ones go to `hide`. */
export function labelFields(
  source: string,
  hide: (line: number, key: string, value: string) => void,
): string {
  if (!source.includes('::')) return source;
  function rewrite({ 0: whole, index, input }: RegExpExecArray, key = '', value = '', marks = ''): string {
    if (isPrivate(key)) {
      hide(input.slice(0, index).split('\n').length, key, value);
      return whole.replace(/^([ \t>]*).*/gm, (_, quotes: string) => quotes.trimEnd());
    }
    // "Use std::sort" is no field.
    if (/^[\p{Ll}:]/u.test(value) && /\s/.test(key + value.trim())) return whole;
    if (whole.startsWith('(')) return value.trim();
    return `${marks}**${key.trim()}:** ${value.replace(/^ +/, '')}`;
  }
  const text = replaceOutsideCode(source, BRACKETED_FIELD, (match) => rewrite(match, match[1], match[2]));
  return replaceOutsideCode(text, LINE_FIELD, (match) =>
    rewrite(match, match[2], match[3] ?? match[4], match[1]),
  );
}

const QUERY = /^(\$=|= +\S|=(this\.|\[\[|[a-z]+\()|(INPUT|VIEW|BUTTON)\[|button-[\w-]+$|encounter: )/;

/** Whether some inline code is a query or a control, which its plugin would replace. */
export function isQuery(code: string): boolean {
  return QUERY.test(code);
}

/** The Markdown that a query stands for, if it only names a field of its own note. */
export function answerQuery(code: string, { fields, path }: Reading): string | undefined {
  const [, query, view] =
    /^(?:= *this\.([\p{L}\p{N}_.-]+) *|VIEW\[\{?([^{}\]]+)\}?\](?:\[\w+\])?)$/u.exec(code) ?? [];
  const name = (query ?? view)?.toLowerCase();
  if (name === 'file.name') return path.replace(/^.*\/|\.\w+$/g, '');
  const [, value] =
    Object.entries(fields).find(([key]) => key.toLowerCase() === name && !isPrivate(key)) ?? [];
  if (value === undefined) return undefined;
  return [value]
    .flat(3)
    .filter((each) => typeof each !== 'object')
    .join(', ');
}
