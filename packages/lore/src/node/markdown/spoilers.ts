import { findCallouts, marksOf, parseMarkdown, quoteDepthOf } from '@site/primitives/markdown';
import { nearestMatch } from '@site/primitives/node';
import { lineOf, nodesIn } from './reading';

export function mayBeSpoiler(kind: string): boolean {
  return /spoil|спойлер|剧透|ネタバレ/i.test(kind) || nearestMatch(kind, ['spoiler'], 2) !== undefined;
}

function linesThatOpenQuotes(source: string): number[] {
  const { value } = parseMarkdown(source);
  return value ? nodesIn(value).flatMap((node) => (node.type === 'blockquote' ? [lineOf(node)] : [])) : [];
}

/** Rewrites each mistyped spoiler, on the same lines, so that Markdown sees all of it as one. */
export function mendSpoilers(source: string, warn: (line: number, message: string) => void): string {
  const lines = source.split('\n');
  let quoteLines: number[] | undefined;
  const found = findCallouts(source, (kind, metadata) => mayBeSpoiler(kind) || mayBeSpoiler(metadata));
  for (const { start, outerDepth, kind, title, body, isMalformed } of found) {
    const isIndented = /(\t| {4}).*>/.test(marksOf(lines[start] ?? ''));
    const isCode = isIndented && !(quoteLines ??= linesThatOpenQuotes(source)).includes(start + 1);
    if (kind.toLowerCase() === 'spoiler' && !isMalformed && !isCode) continue;
    warn(
      start + 1,
      'This is taken for a spoiler. Open one with "> [!spoiler]" after an empty line, and each of its lines with ">".',
    );
    const isFence = /^[^[]*(```|~~~)/.test(lines[start] ?? '');
    const marks = '> '.repeat(Math.max(outerDepth, quoteDepthOf(lines[start - 1] ?? '')) + 1);
    const mended = [`[!spoiler] ${title}`, ...body, ...(isFence && !isMalformed ? [''] : [])];
    mended.forEach((line, index) => (lines[start + index] = marks + line));
  }
  return lines.join('\n');
}
