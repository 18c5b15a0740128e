import { marksOf } from '@site/primitives/markdown';
import type { Paragraph, PhrasingContent, Root } from 'mdast';
import { nodesIn, type Reading } from './reading';

/** The lengths of line at which editors wrap. */
const [NARROWEST, WIDEST] = [40, 130];
const SHARE_IN_WRAPPED_FILE = 1 / 4;

/** For each line end in a paragraph, whether it falls in the middle of a sentence, after a full line. */
function wrapsOf({ position }: Paragraph, lines: string[]): boolean[] {
  const own = lines.slice((position?.start.line ?? 1) - 1, position?.end.line);
  return own.slice(1).flatMap((next, index) => {
    const [line = '', words] = [own[index], next.slice(marksOf(next).length)];
    if (/^[\s>]*\[!/.test(line) || /^(\*\*|__)[^*_]+(:\1|\1:)|^[!^]/.test(words)) return [];
    const isFull = line.length >= NARROWEST && line.length <= WIDEST;
    const isLeftOpen = /(,|\s(the|an?|of|and|to|in|by|at|with))$/.test(line);
    const carriesOn = /^[*_]*\p{Ll}/u.test(words);
    return [isFull ? isLeftOpen || carriesOn : isLeftOpen && carriesOn];
  });
}

function breakLines(nodes: PhrasingContent[]): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent[] => {
    if ('children' in node) return [{ ...node, children: breakLines(node.children) }];
    if (node.type !== 'text') return [node];
    const pieces = node.value.split(/(\n)/).filter(Boolean);
    return pieces.map((value) => (value === '\n' ? { type: 'break' } : { ...node, value }));
  });
}

/**
 * Obsidian shows each line end as a break, and other editors wrap lines to be joined again. With no `setting`,
 * lines are joined in a paragraph that looks wrapped, and throughout a file where many do.
 */
export function keepLineBreaks(root: Root, lines: string[], setting: Reading['lineBreaks']): void {
  if (setting === 'join') return;
  const paragraphs = nodesIn(root).filter((node) => node.type === 'paragraph');
  const wraps = paragraphs.map((paragraph) => (setting ? [] : wrapsOf(paragraph, lines)));
  const all = wraps.flat();
  if (all.filter(Boolean).length > all.length * SHARE_IN_WRAPPED_FILE) return;
  for (const [index, paragraph] of paragraphs.entries()) {
    if (!wraps[index]?.includes(true)) paragraph.children = breakLines(paragraph.children);
  }
}
