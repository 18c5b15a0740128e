import type { Nodes } from 'mdast';
import { parseMarkdown } from './parseMarkdown';

export interface Span {
  start: number;
  end: number;
}

export function isWithin(spans: Span[], offset: number): boolean {
  return spans.some(({ start, end }) => start < offset && offset < end);
}

export function frontMatterLength(source: string): number {
  return /^\s*---[ \t]*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*$/my.exec(source)?.[0].length ?? 0;
}

function spansIn(node: Nodes, source: string): Span[] {
  if ('children' in node) return node.children.flatMap((child) => spansIn(child, source));
  const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
  const written = source.slice(start, end);
  const isCode =
    node.type === 'code'
      ? /^(```|~~~).*\1\s*$/s.test(written) && !/^(ad-|statblock)/i.test(node.lang ?? '')
      : node.type === 'inlineCode' && !written.includes('\n');
  return isCode ? [{ start, end }] : [];
}

/**
 * Where the marks of private text mean nothing, because they are surely shown as code. An indent, a fence
 * that is never closed and backticks on different lines may all be slips, and some fences hold prose.
 */
export function findCode(source: string): Span[] {
  if (!/`|~~~/.test(source)) return [];
  const length = frontMatterLength(source);
  const body = source.slice(0, length).replace(/[^\n]/g, ' ') + source.slice(length);
  const { value } = parseMarkdown(body);
  return value ? spansIn(value, body) : [];
}

/** As `replace` with a global pattern, but a match that starts in code is left as it is. */
export function replaceOutsideCode(
  source: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): string {
  let code: Span[] | undefined;
  let [text, done] = ['', 0];
  for (const match of source.matchAll(pattern)) {
    if (isWithin((code ??= findCode(source)), match.index)) continue;
    text += source.slice(done, match.index) + replace(match);
    done = match.index + match[0].length;
  }
  return text + source.slice(done);
}
