import type { Node, PhrasingContent, RootContent } from 'mdast';
import { plainText } from '../../core/plainText';
import type { Inline } from '../../core/tree';
import { readDiceSpan } from './diceSpans';
import { readLink, readShown, readWikiLink } from './links';
import { readMaths } from './maths';
import { answerQuery, isQuery } from './plugins';
import { lineOf, warn, type Reading } from './reading';
import { parseSyntax } from './syntax';

const STYLES = { strong: 'strong', emphasis: 'emphasis', delete: 'strike', highlight: 'highlight' } as const;

/** A note that is listed in a spoiler is listed again if it is wanted in the open. */
function markFootnote(source: Node, nodes: () => RootContent[], reading: Reading): Inline {
  const known = reading.footnotes.get(source);
  if (known && (reading.isInSpoiler || !known.isHidden)) {
    return { type: 'footnoteMark', id: known.id, number: known.number, isFirst: false };
  }
  const number = ++reading.footnoteCount.value;
  const id = `note.${number}`;
  reading.footnotes.set(source, { id, number, isHidden: reading.isInSpoiler });
  reading.dueFootnotes.push({ id, number, nodes: nodes() });
  return { type: 'footnoteMark', id, number, isFirst: true };
}

/** One line of Markdown, such as the value of a field. */
export function readRun(markdown: string, line: number, reading: Reading): Inline[] {
  const words = markdown.trim().replace(/\s+/g, ' ');
  // After a letter, nothing can be taken for the start of a list, quote or heading.
  const [first] = parseSyntax(`a ${words}`, reading, line) ?? [];
  const [start, ...rest] = first?.type === 'paragraph' ? readInlines(first.children, reading) : [];
  return [String(start ?? '').slice(2), ...rest].filter(Boolean);
}

function readCode(node: Node, code: string, reading: Reading): Inline[] {
  const dice = readDiceSpan(node, code, reading);
  if (dice) return dice;
  if (!isQuery(code)) return [{ type: 'code', text: code }];
  const answer = answerQuery(code, reading);
  if (answer !== undefined) return readRun(answer, lineOf(node), { ...reading, fields: {} });
  warn(reading, node, 'An inline query or control needs its plugin, so it is left out.');
  return [];
}

function readInline(node: PhrasingContent, reading: Reading): Inline[] {
  if (node.type === 'image' || node.type === 'imageReference' || (node.type === 'wikiLink' && node.isEmbed)) {
    // There is no room for a whole note in a line.
    return readShown(node, reading).flatMap((each) =>
      typeof each === 'object' && each.type === 'embed' ? each.children : [each],
    );
  }
  switch (node.type) {
    case 'text':
      return node.value ? [node.value.replace(/[ \t\n]+/g, ' ')] : [];
    case 'strong':
    case 'emphasis':
    case 'delete':
    case 'highlight':
    case 'styled': {
      const children = readInlines(node.children, reading);
      return children.length > 0
        ? [{ type: node.type === 'styled' ? node.style : STYLES[node.type], children }]
        : [];
    }
    case 'inlineCode':
      return readCode(node, node.value.replaceAll('\n', ' '), reading);
    case 'break':
      return [{ type: 'break' }];
    case 'tag':
      return [{ type: 'tag', name: node.value }];
    case 'wikiLink':
      return [readWikiLink(node, node.target, node.alias)];
    case 'link':
    case 'linkReference': {
      const url = node.type === 'link' ? node.url : (reading.definitions.get(node.identifier)?.url ?? '');
      return readLink(node, url, withoutLinks(readInlines(node.children, reading)), reading);
    }
    case 'footnoteReference': {
      const definition = reading.footnoteDefinitions.get(node.identifier);
      return definition ? [markFootnote(definition, () => definition.children, reading)] : [];
    }
    case 'inlineNote':
      return [markFootnote(node, () => parseSyntax(node.value, reading, lineOf(node)) ?? [], reading)];
    case 'maths': {
      const elements = readMaths(node.value, node.isDisplay);
      if (elements)
        return [
          { type: 'maths', text: node.value.replace(/\s+/g, ' '), isDisplay: node.isDisplay, elements },
        ];
      warn(
        reading,
        node,
        'This maths cannot be read, so it is left out. Write a plain dollar sign as "\\$".',
      );
      return [];
    }
    case 'html':
      return [];
  }
}

function withoutLinks(run: Inline[]): Inline[] {
  return run.flatMap((inline) => {
    if (typeof inline === 'string') return [inline];
    if (inline.type === 'tag') return [plainText([inline])];
    if (!('children' in inline)) return [inline];
    const children = withoutLinks(inline.children);
    return inline.type === 'wikiLink' || inline.type === 'link' ? children : [{ ...inline, children }];
  });
}

export function readInlines(nodes: PhrasingContent[], reading: Reading): Inline[] {
  return nodes.flatMap((node) => readInline(node, reading));
}

/** Splits `**Label:** the rest`, with the colon on either side of the asterisks. */
export function splitLabel(run: Inline[]): { label: string; rest: Inline[] } | undefined {
  const [first, second = '', ...others] = run;
  if (typeof first !== 'object' || first.type !== 'strong') return undefined;
  const bold = plainText(first.children).trim();
  const isColonOutside = typeof second === 'string' && /^\s*:/.test(second);
  if (!bold.endsWith(':') && !isColonOutside) return undefined;
  // A label is plain text, so one that holds a link stays an ordinary paragraph.
  if (first.children.some((inline) => typeof inline !== 'string')) return undefined;
  const start = typeof second === 'string' ? second.replace(/^\s*:?\s*/, '') : second;
  return { label: bold.replace(/\s*:$/, ''), rest: [start, ...others].filter(Boolean) };
}
