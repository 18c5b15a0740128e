import { findCode, isWithin, type Span } from './findCode';
import { marksOf, quoteDepthOf, withoutQuoteMarks } from './lines';

export interface FoundCallout {
  /** Its lines are `start` up to `end`, counted from 0. */
  start: number;
  end: number;
  /** How many block quotes lie around it. */
  outerDepth: number;
  kind: string;
  title: string;
  /** Its lines after the first, without the marks of those quotes or its own. */
  body: string[];
  /** Markdown would not see this callout, or would end it sooner. */
  isMalformed: boolean;
}

const MARKER = /[[［【]\s*[!！]\s*([^[\]］】]{1,60})[\]］】]/g;
/** `[kind]`, `![kind]`, `(!kind)`, `[!kind` or `!kind`, but no link or picture. They count only in a quote. */
const SLIP = /^[*_\\#\s]*(?:!?\[(\p{L}[^[\]]{0,20})\](?![([])|[[({]?!([\p{L}-]+)[)}]?)/u;
const FENCE = /^(`{3,}|~{3,})\s*(?:ad-(\S+))?(.*)/i;

type IsWanted = (kind: string, metadata: string) => boolean;

const wordsOf = (line: string): string => line.slice(marksOf(line).length);

function endOfQuote(lines: string[], start: number, depth: number): number {
  const marks = marksOf(lines[start] ?? '').replaceAll('\t', '    ');
  const column = depth > 0 ? marks.lastIndexOf('>') : marks.length;
  let end = start + 1;
  for (; end < lines.length; end++) {
    const [before = '', line = ''] = [lines[end - 1], lines[end]];
    const item = marksOf(line)
      .replaceAll('\t', '    ')
      .search(/[^\s>]/);
    const isNextItem =
      item >= 0 && item < column - 1 && quoteDepthOf(line.replace(/[^\s>].*/, '')) < Math.max(depth, 1);
    if (isNextItem && /[^\s>]|(^|>\s)\s\s/.test(marks)) break;
    if (quoteDepthOf(line) >= Math.max(depth, 1)) continue;
    // A line that lacks its `>` still belongs, until an empty line, a heading, a rule or a fence.
    const isBreak = /^[\s>]*$/.test(line) || /^(> ?)* {0,3}(#{1,6}\s|-{3,}\s*$|```[^`]*$|~~~)/.test(line);
    if (isBreak || (/^[\s>]*$/.test(before) && quoteDepthOf(line) > 0)) break;
  }
  return end;
}

/** Where the quote ends that a callout with only a title was parted from by empty lines. */
function endOfStrayBody(lines: string[], end: number, depth: number): number {
  if (end === lines.length) return end;
  let next = end;
  while (/^[\s>]*$/.test(lines[next] ?? '.')) next++;
  const line = lines[next] ?? '';
  const isBody = quoteDepthOf(line) >= Math.max(depth, 1) && !/^\[\s*!/.test(wordsOf(line));
  return isBody ? endOfQuote(lines, next, Math.max(depth, 1)) : end;
}

function readQuote(
  lines: string[],
  start: number,
  isWanted: IsWanted,
  isCode: (column: number) => boolean,
): FoundCallout | undefined {
  const [before = '', line = ''] = [lines[start - 1], lines[start]];
  const [marks, words, depth] = [marksOf(line), wordsOf(line), quoteDepthOf(line)];
  const slip = depth > 0 ? SLIP.exec(words) : null;
  for (const marker of [...words.matchAll(MARKER), ...(slip ? [slip] : [])]) {
    const [kind = '', ...metadata] = (marker[1] ?? marker[2] ?? '').split('|').map((part) => part.trim());
    if (!isWanted(kind, metadata.join(' ')) || isCode(marks.length + marker.index)) continue;

    const bodyOf = (end: number): string[] =>
      lines.slice(start + 1, end).map((each) => withoutQuoteMarks(each, Math.max(depth, 1)));
    const ownEnd = endOfQuote(lines, start, depth);
    const end = bodyOf(ownEnd).join('').trim() ? ownEnd : endOfStrayBody(lines, ownEnd, depth);
    const isItem = /[^\s>]/.test(marks);
    const opensQuote = />[ \u00a0]{0,4}$/.test(marks) && (isItem || quoteDepthOf(before) < depth);
    const title = words.slice(0, marker.index) + words.slice(marker.index + marker[0].length);
    const isTidy = marker !== slip && /^\[\s*!/.test(words) && marker.index === 0;
    const isStray = (each: string): boolean =>
      quoteDepthOf(each) < depth && /^[\s>]*([-+*]\s|\d+[.)]\s|\|)/.test(each);
    return {
      start,
      end,
      outerDepth: Math.max(depth - 1, 0),
      kind,
      title: (isTidy ? title.replace(/^[+-]/, '') : title.replace(/[*_\\#[\]]+|^[+:-]/g, '')).trim(),
      body: bodyOf(end),
      isMalformed: !isTidy || !opensQuote || end > ownEnd || lines.slice(start, end).some(isStray),
    };
  }
  return undefined;
}

/** The Admonition plugin's ```` ```ad-kind ````. Fences inside it may be as long as its own. */
function readFence(lines: string[], start: number, isWanted: IsWanted): FoundCallout | undefined {
  const line = lines[start] ?? '';
  const [, fence = '', kind, title = ''] = FENCE.exec(wordsOf(line)) ?? [];
  if (!kind || !isWanted(kind, '')) return undefined;
  let [end, open] = [start + 1, 1];
  while (end < lines.length && open > 0) {
    const inner = wordsOf(lines[end++] ?? '');
    if (inner.startsWith(fence)) open += /^[`~]+\s*$/.test(inner) ? -1 : 1;
  }
  const outerDepth = quoteDepthOf(line);
  const body = lines
    .slice(start + 1, open ? end : end - 1)
    .map((each) => withoutQuoteMarks(each, outerDepth));
  return { start, end, outerDepth, kind, title: title.trim(), body, isMalformed: open > 0 };
}

/**
 * The outermost callouts of the wanted kinds, outside code. It goes by lines and not by Markdown's rules, so
 * as to find all that the writer meant to be in one, however it was mistyped.
 */
export function findCallouts(source: string, isWanted: IsWanted): FoundCallout[] {
  const lines = source.split('\n');
  const callouts: FoundCallout[] = [];
  let code: Span[] | undefined;
  let offset = 0;
  const isCode = (column: number): boolean => isWithin((code ??= findCode(source)), offset + column);

  for (const [index, line] of lines.entries()) {
    if (index >= (callouts.at(-1)?.end ?? 0)) {
      const fenced = readFence(lines, index, isWanted);
      const found =
        fenced && !isCode(marksOf(line).length) ? fenced : readQuote(lines, index, isWanted, isCode);
      if (found) callouts.push(found);
    }
    offset += line.length + 1;
  }
  return callouts;
}
