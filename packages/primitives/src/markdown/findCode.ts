import type { Nodes } from 'mdast';
import { parseMarkdown } from './parseMarkdown';

export interface Span {
  start: number;
  end: number;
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
