import { decodeText, type Problem } from '@site/primitives/core';
import { separatePrivate } from '@site/primitives/markdown';
import { decodeHTMLStrict } from 'entities';
import { KNOWN_TAG } from '../../core/parse/flattenNodes';
import { toKey } from '../../core/parse/frontMatter';

export type Json = Record<string, unknown>;

export const isJson = (value: unknown): value is Json =>
  typeof value === 'object' && !!value && !Array.isArray(value);

const isEmpty = (value: unknown): boolean =>
  (value ?? '') === '' || (Array.isArray(value) && value.length === 0);

/** The first of some properties that has a value. `recipeYield` and `recipe_yield` are both "recipeyield". */
export function pick(thing: unknown, ...keys: string[]): unknown {
  const entries = Object.entries(isJson(thing) ? thing : {}).filter(([, value]) => !isEmpty(value));
  return keys.map((key) => entries.find(([name]) => toKey(name) === key)).find(Boolean)?.[1];
}

/** Any property may hold one value or several. */
export const listOf = (value: unknown): unknown[] => [value].flat(3).filter((item) => !isEmpty(item));

/** `Recipe` may also be written `schema:Recipe` or `https://schema.org/Recipe`. */
export const hasType = (thing: unknown, type: string): boolean =>
  listOf(pick(thing, 'type')).some(
    (name) =>
      String(name)
        .replace(/^.*[/:]/, '')
        .toLowerCase() === type,
  );

const UNSEEN = /<(script|style)\b[^]*?(?:<\/\1>|$)/gi;
const BREAKS_LINE = /^<\/?(?:br|p|div|li|[uo]l|tr|h\d|section|blockquote)\b/i;

/**
 * A value's text, line by line, without the HTML and entities that sites leave in it, or the emphasis that apps do.
 * Comments and hidden text are private, as in Markdown.
 */
export function linesOf(value: unknown, warnings: Problem[] = []): string[] {
  if (Array.isArray(value))
    return listOf(value).flatMap((item) => (Array.isArray(item) ? [] : linesOf(item, warnings)));
  const written = isJson(value) ? pick(value, 'value', 'text', 'name') : value;
  if (typeof written !== 'string' && typeof written !== 'number') return [];
  // Many sites encode twice. Only a closed entity counts, or "&region=" in an address would lose letters.
  const decoded = decodeText(decodeHTMLStrict(decodeHTMLStrict(String(written)))).replace(UNSEEN, '');
  const { text, problems } = /<|%%|\[!/.test(decoded)
    ? separatePrivate(decoded)
    : { text: decoded, problems: [] };
  warnings.push(...problems.map((problem) => ({ ...problem, line: 1 })));
  return text
    .replace(KNOWN_TAG, (tag) => (BREAKS_LINE.test(tag) ? '\n' : /^<\/t/i.test(tag) ? ' ' : ''))
    .replace(/\*\*([^*\n]+)\*\*/g, '$1')
    .replace(/!?\[([^[\]\n]*)\]\((https?:[^()\s]+)\)/g, '$1 ($2)')
    .split('\n')
    .map((line) =>
      line
        .replace(/\s+/g, ' ')
        .replace(/[\p{Cc}\p{Cs}\u200B\uFDD0-\uFDEF]/gu, '')
        .trim(),
    )
    .filter(Boolean);
}

export const textOf = (value: unknown, warnings?: Problem[]): string => linesOf(value, warnings).join(' ');
