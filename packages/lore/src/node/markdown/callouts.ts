import { nearestMatch } from '@site/primitives/node';
import type { Blockquote, PhrasingContent, RootContent } from 'mdast';
import { plainText } from '../../core/plainText';
import type { CalloutNode } from '../../core/tree';
import { readInlines } from './inlines';
import { fail, type Reading } from './reading';

const KINDS = ['spoiler', 'note', 'read', 'statblock', 'quote'] as const;
/** GitHub's and Obsidian's names for kinds of note. */
const NOTES = ['tip', 'important', 'warning', 'caution', 'info', 'example'];
const MARKER = /^\[\s*!\s*([^\]]*?)\s*\][+-]?[ \t]*/;

function splitAtLineEnd(nodes: PhrasingContent[]): [PhrasingContent[], PhrasingContent[]] {
  const index = nodes.findIndex(
    (node) => node.type === 'break' || (node.type === 'text' && node.value.includes('\n')),
  );
  const node = nodes[index];
  if (!node) return [nodes, []];
  const [before, after] = [nodes.slice(0, index), nodes.slice(index + 1)];
  if (node.type !== 'text') return [before, after];
  const [end = '', ...lines] = node.value.split('\n');
  const start = lines.join('\n');
  return [[...before, { ...node, value: end }], start ? [{ ...node, value: start }, ...after] : after];
}

interface Opened extends Pick<CalloutNode, 'kind' | 'title'> {
  body: RootContent[];
}

/** Takes `[!kind] Title` off the first line of a block quote. */
export function openCallout(quote: Blockquote, reading: Reading): Opened {
  const [paragraph, ...others] = quote.children;
  const [first, ...siblings] = paragraph?.type === 'paragraph' ? paragraph.children : [];
  const marker = first?.type === 'text' && MARKER.exec(first.value);
  if (!paragraph || !marker) return { kind: 'quote', title: '', body: quote.children };

  const written = (marker[1] ?? '').toLowerCase();
  const kind = NOTES.includes(written) ? 'note' : KINDS.find((known) => known === written);
  if (!kind) {
    // An error, because a misspelt spoiler would otherwise be published in the open.
    const nearest = nearestMatch(written, KINDS);
    fail(reading, quote, `[!${written}] is not a kind of callout. Did you mean [!${nearest}]?`);
  }

  const afterMarker = { ...first, value: first.value.slice(marker[0].length) };
  const [title, children] = splitAtLineEnd([afterMarker, ...siblings]);
  return {
    kind: kind ?? 'spoiler',
    title: plainText(readInlines(title, reading)).trim(),
    body: [{ type: 'paragraph', children, position: paragraph.position }, ...others],
  };
}
