import type { Html, Node, PhrasingContent } from 'mdast';
import { plainText } from '../../core/plainText';
import type { Inline } from '../../core/tree';
import { decodeAddress, lineOf, warn, type Reading } from './reading';

const SAFE_PROTOCOLS = ['http:', 'https:', 'mailto:', 'tel:'];
const STYLES = { strong: 'strong', emphasis: 'emphasis', delete: 'strike' } as const;

function readWikiLink(node: Node, value: string): Inline {
  const [written = '', ...rest] = value.replace(/\s+/g, ' ').split(/\\?\|/);
  const target = written.trim();
  const shown = rest.join('|').trim() || target.replace(/^[^#]*#(?=.)/, '').trim();
  return { type: 'wikiLink', target, line: lineOf(node), children: [shown] };
}

function readLink(node: Node, url: string, children: Inline[], reading: Reading): Inline[] {
  // A link to a heading or to another Markdown file is a wiki link in other clothes.
  const [isWikiLink, file = '', heading = ''] = /^(?:(?:[^:#]*\/)?([^:#/]+)\.md)?(#.+)?$/i.exec(url) ?? [];
  if (isWikiLink) {
    return [{ type: 'wikiLink', target: decodeAddress(file + heading), line: lineOf(node), children }];
  }
  // The URL parser sees through the tabs, spaces and capitals that can disguise a protocol.
  const base = 'https://site.invalid';
  if (url && URL.canParse(url, base) && SAFE_PROTOCOLS.includes(new URL(url, base).protocol)) {
    return [{ type: 'link', href: url.replace(/^\/\//, 'https://'), children }];
  }
  warn(
    reading,
    node,
    `"${url}" is not a web, mail or telephone address, so the link is shown as plain text.`,
  );
  return children;
}

/** HTML never runs: comments are dropped, `<br>` breaks the line and the rest is shown as it was typed. */
export function readHtml(node: Html, reading: Reading): Inline[] {
  const text = node.value.replace(/<!--.*?(-->|$)/gs, '').trim();
  if (/^<br\s*\/?>$/i.test(text)) return [{ type: 'break' }];
  if (!text) return [];
  if (!text.startsWith('</')) warn(reading, node, 'HTML is shown as plain text. Use Markdown instead.');
  return [text.replace(/\s+/g, ' ')];
}

function readInline(node: PhrasingContent, reading: Reading): Inline[] {
  switch (node.type) {
    case 'text':
      if (node.value.includes('![[')) {
        warn(reading, node, '![[…]] is shown as typed. Write a picture as ![what it shows](file.png).');
      }
      return [node.value.replace(/[ \t\n]+/g, ' ')];
    case 'strong':
    case 'emphasis':
    case 'delete':
      return [{ type: STYLES[node.type], children: readInlines(node.children, reading) }];
    case 'inlineCode':
      return [{ type: 'code', text: node.value.replaceAll('\n', ' ') }];
    case 'break':
      return [{ type: 'break' }];
    case 'wikiLink':
      return [readWikiLink(node, node.value)];
    case 'link':
    case 'linkReference': {
      const url = node.type === 'link' ? node.url : (reading.definitions.get(node.identifier)?.url ?? '');
      return readLink(node, url, withoutLinks(readInlines(node.children, reading)), reading);
    }
    case 'html':
      return readHtml(node, reading);
    case 'footnoteReference':
      return [` [${node.label}]`];
    case 'image':
    case 'imageReference':
      warn(
        reading,
        node,
        'A picture cannot go inside a link, heading or table, so its description is shown.',
      );
      return [node.alt ?? ''];
  }
}

function withoutLinks(run: Inline[]): Inline[] {
  return run.flatMap((inline) => {
    if (typeof inline === 'string' || !('children' in inline)) return [inline];
    const children = withoutLinks(inline.children);
    return inline.type === 'wikiLink' ? children : [{ ...inline, children }];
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
