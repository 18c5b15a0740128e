import { mayBePrivate } from '@site/primitives/markdown';
import type { Blockquote, PhrasingContent, RootContent } from 'mdast';
import type { CalloutNode, Look } from '../../core/tree';

const KINDS = ['spoiler', 'note', 'read', 'statblock', 'quote'] as const;
const KIND_ALIASES: Record<string, string> = {
  cite: 'quote',
  readaloud: 'read',
  'read-aloud': 'read',
  recite: 'read',
};
const LOOKS: Record<Look, string[]> = {
  abstract: ['summary', 'tldr'],
  info: [],
  todo: [],
  tip: ['hint', 'important'],
  success: ['check', 'done'],
  question: ['help', 'faq'],
  warning: ['caution', 'attention', 'warn'],
  failure: ['fail', 'missing'],
  danger: ['error'],
  bug: [],
  example: [],
};
/** Themes use these to lay text out, and show no title for them. */
const LAYOUTS = /^(infobox|columns?|multi-column|cards|grid|blank|caption|aside|timeline|kanban)$/;
const MARKER = /^\[\s*!\s*([^\]|]*?)\s*(?:\|([^\]]*))?\]([+-]?)[ \t]*/;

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

interface Opened {
  style: Pick<CalloutNode, 'kind' | 'look' | 'fold' | 'side'>;
  title: PhrasingContent[];
  /** For when none is written. */
  defaultTitle: string;
  body: RootContent[];
}

/** Takes `[!kind|metadata]- Title` off the first line of a block quote. */
export function openCallout(quote: Blockquote): Opened {
  const [paragraph, ...others] = quote.children;
  const [first, ...siblings] = paragraph?.type === 'paragraph' ? paragraph.children : [];
  const marker = first?.type === 'text' && MARKER.exec(first.value);
  if (!paragraph || !marker)
    return { style: { kind: 'quote' }, title: [], defaultTitle: '', body: quote.children };

  const [whole, name = '', metadata = '', foldMark] = marker;
  const written = name.toLowerCase();
  const known = KINDS.find((each) => each === written || each === KIND_ALIASES[written]);
  const kind = known ?? (mayBePrivate(written) ? 'private' : 'note');
  const look = (Object.keys(LOOKS) as Look[]).find((each) => [each, ...LOOKS[each]].includes(written));
  const side = /\b(left|right)\b/.exec(metadata)?.[1] ?? (written === 'infobox' ? 'right' : undefined);
  const isFolded = foldMark && kind !== 'spoiler' && kind !== 'private';
  const isNamed = isFolded || (kind === 'note' && written !== 'note' && !LAYOUTS.test(written));

  const [title, children] = splitAtLineEnd([
    { ...first, value: first.value.slice(whole.length) },
    ...siblings,
  ]);
  return {
    style: {
      kind,
      ...(look && { look }),
      ...(isFolded && { fold: foldMark === '+' ? 'open' : 'closed' }),
      ...((side === 'left' || side === 'right') && { side }),
    },
    title,
    defaultTitle: isNamed
      ? written.replace(/[_-]+/g, ' ').replace(/^faq$|^tldr$|^./u, (start) => start.toUpperCase())
      : '',
    body: [{ ...paragraph, type: 'paragraph', children }, ...others],
  };
}
