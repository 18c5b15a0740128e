// Turns HTML into Markdown's own nodes, so that none of it reaches a page as it was written.
import type { Element, Nodes as HtmlNode } from 'hast';
import type { BlockContent, Nodes, PhrasingContent, RootContent, TableRow } from 'mdast';
import type { Style } from '../../core/tree';
import { lineOf, nodesIn, warn, type Reading } from './reading';
import { PLAYERS, sanitise } from './sanitise';
import { mayBeSpoiler } from './spoilers';

const STYLES: Record<string, Style | undefined> = {
  ...{ b: 'strong', strong: 'strong', i: 'emphasis', em: 'emphasis', cite: 'emphasis', var: 'emphasis' },
  ...{ s: 'strike', del: 'strike', strike: 'strike', u: 'underline', ins: 'underline', mark: 'highlight' },
  ...{ sup: 'superscript', sub: 'subscript', small: 'small', kbd: 'key' },
};
const BOXES =
  /^(p|div|center|section|article|aside|header|footer|figure|figcaption|caption|d[ldt]|t[dh]|li|summary)$/;
const BLOCKS = /^(paragraph|heading|blockquote|list|table|code|thematicBreak|definition|footnoteDefinition)$/;
/** Holds the place of a Markdown node among the HTML. Its marks are no characters. */
const SLOT = /\ufdd2(\d+)\ufdd3/;

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const isBlank = (node: RootContent): boolean => node.type === 'text' && !node.value.trim();
const wordsOf = (node: HtmlNode): string =>
  node.type === 'text' ? node.value : 'children' in node ? node.children.map(wordsOf).join('') : '';
const elementsIn = (node: Element, names: RegExp): Element[] =>
  node.children.flatMap((child) => (child.type === 'element' && names.test(child.tagName) ? [child] : []));

export const isBlock = (node: RootContent): boolean => BLOCKS.test(node.type);

function asBlocks(nodes: RootContent[]): BlockContent[] {
  const blocks: BlockContent[] = [];
  let words: RootContent[] | undefined;
  for (const node of nodes) {
    if (isBlock(node)) {
      blocks.push(node as BlockContent);
      words = undefined;
    } else if (words) words.push(node);
    else if (!isBlank(node))
      blocks.push({ type: 'paragraph', children: (words = [node]) as PhrasingContent[] });
  }
  return blocks;
}

/** Each block becomes a line. */
function asWords(nodes: RootContent[]): PhrasingContent[] {
  const isLine = (node?: RootContent): boolean =>
    !!node && (isBlock(node) || /^(listItem|table)/.test(node.type));
  const kept = nodes.some(isLine) ? nodes.filter((node) => !isBlank(node)) : nodes;
  return kept.flatMap((node, index): PhrasingContent[] => {
    const opensLine = index > 0 && (isLine(node) || isLine(kept[index - 1]));
    const inside = 'children' in node ? node.children : 'value' in node ? [text(node.value)] : [];
    const words = isLine(node) ? asWords(inside) : [node as PhrasingContent];
    return opensLine ? [{ type: 'break' }, ...words] : words;
  });
}

/** A quote may be a spoiler, which must not be run into the text around it. */
const fitsInLine = (nodes: RootContent[]): boolean =>
  !nodes.flatMap(nodesIn).some(({ type }) => /^(blockquote|heading|table)$/.test(type));

type Read = (node: HtmlNode) => RootContent[];

function readTable(table: Element, read: Read): RootContent[] {
  const rows = elementsIn(table, /^t(head|body|foot)$/).flatMap((part) => elementsIn(part, /^tr$/));
  const cells = rows.map((row) =>
    elementsIn(row, /^t[dh]$/).flatMap((cell) => {
      const spanned = Math.min(Number(cell.properties.colSpan) || 1, 20);
      return Array.from({ length: spanned }, (_, index) => (index ? [] : read(cell)));
    }),
  );
  const caption = elementsIn(table, /^caption$/).flatMap(read);
  if (!fitsInLine(cells.flat(2))) return [...caption, ...cells.flat(2)];
  if (!rows[0] || elementsIn(rows[0], /^td$/).length > 0) cells.unshift([]);
  const children = cells.map((row): TableRow => ({
    type: 'tableRow',
    children: row.map((cell) => ({ type: 'tableCell', children: asWords(cell) })),
  }));
  const columns = Math.max(1, ...cells.map((row) => row.length));
  return [...caption, { type: 'table', align: Array<null>(columns).fill(null), children }];
}

function readDetails(details: Element, read: Read): RootContent {
  const [summary] = elementsIn(details, /^summary$/);
  const title = summary ? asWords(read(summary)).filter(({ type }) => type !== 'break') : [text('Details')];
  const isSpoiler =
    /spoil/i.test(JSON.stringify(title)) || mayBeSpoiler(String(details.properties.className));
  const marker = isSpoiler ? '[!spoiler] ' : `[!note]${details.properties.open ? '+' : '-'} `;
  const body = asBlocks(details.children.filter((child) => child !== summary).flatMap(read));
  return {
    type: 'blockquote',
    children: [{ type: 'paragraph', children: [text(marker), ...title] }, ...body],
  };
}

function readElement(element: Element, read: Read): RootContent[] {
  const { tagName: name, properties } = element;
  const get = (property: string): string =>
    String(properties[property] ?? '').replace(new RegExp(SLOT, 'g'), '');
  if (name === 'table') return readTable(element, read);
  if (name === 'details') return [readDetails(element, read)];
  if (name === 'br') return [{ type: 'break' }];
  if (name === 'hr') return [{ type: 'thematicBreak' }];
  if (name === 'img') {
    const size = [get('width'), get('height')].filter((each) => /^\d+(px)?$/.test(each)).map(parseFloat);
    const options = [/^(left|right)$/.test(get('align')) && get('align'), get('width') && size.join('x')];
    const alt = [get('alt'), ...options.filter(Boolean)].join('|');
    return [{ type: 'image', url: get('src'), alt, data: { isHtml: true } }];
  }
  if (PLAYERS.includes(name) && get('src'))
    return [{ type: 'link', url: get('src'), children: [text(get('title'))] }];
  if (name === 'iframe') return [];
  if ((name === 'pre' || name === 'code') && !SLOT.test(wordsOf(element))) {
    return [{ type: name === 'pre' ? 'code' : 'inlineCode', value: wordsOf(element) }];
  }
  if (name === 'ul' || name === 'ol') {
    const items = element.children.map((child) => asBlocks(read(child))).filter((item) => item.length > 0);
    const children = items.map((item) => ({ type: 'listItem' as const, children: item }));
    return [{ type: 'list', ordered: name === 'ol', start: parseInt(get('start')) || 1, children }];
  }

  const inside = element.children.flatMap(read);
  const style = STYLES[name];
  if (name === 'blockquote') return [{ type: 'blockquote', children: asBlocks(inside) }];
  if (BOXES.test(name)) {
    const isCentred =
      name === 'center' || get('align') === 'center' || /text-align:\s*center/.test(get('style'));
    return asBlocks(inside).map((block) =>
      isCentred ? { ...block, data: { ...block.data, isCentred } } : block,
    );
  }
  if (!fitsInLine(inside)) return inside;
  if (/^h\d$/.test(name))
    return [{ type: 'heading', depth: Number(name[1]) as 1, children: asWords(inside) }];
  if (name === 'a' && get('href')) return [{ type: 'link', url: get('href'), children: asWords(inside) }];
  if (name === 'q') return [text('“'), ...inside, text('”')];
  return style ? [{ type: 'styled', style, children: asWords(inside) }] : inside;
}

type Parse = (markdown: string, line: number) => RootContent[];

/** Markdown is not read inside a block of HTML, but people write it there. */
function readMarkdown(words: string, line: number, parse: Parse): RootContent[] {
  if (!/[*_[`=~$#>]/.test(words)) return [text(words)];
  const nodes = parse(words.replace(/^[ \t]+/gm, '').replaceAll('<', '\\<'), line);
  const [only] = nodes;
  if (nodes.length > 1 || only?.type !== 'paragraph') return nodes;
  return [text(/^\s/.test(words) ? ' ' : ''), ...only.children, text(/\s$/.test(words) ? ' ' : '')];
}

/** A callout straight under a tag is part of the same block of HTML, to Markdown. */
function partFromCallout(node: RootContent, parse: Parse): RootContent[] {
  const start = node.type === 'html' ? node.value.search(/\n[ \t]*> *\[!/) : -1;
  if (node.type !== 'html' || start < 0) return [node];
  const value = node.value.slice(0, start);
  return [
    { ...node, value },
    ...parse(node.value.slice(start).trim(), lineOf(node) + value.split('\n').length),
  ];
}

/** The children of one node, with the HTML among them, whose tags may open in one and close in another. */
export function withoutHtml(
  children: RootContent[],
  parent: Nodes,
  reading: Reading,
  parse: Parse,
): RootContent[] {
  if (!children.some(({ type }) => type === 'html')) return children;
  const nodes = children.flatMap((node) => partFromCallout(node, parse));
  const tags = nodes.filter((node) => node.type === 'html');
  const sanitised = sanitise(
    nodes.map((node, index) => (node.type === 'html' ? node.value : `\ufdd2${index}\ufdd3`)).join(''),
  );
  if (!sanitised) {
    warn(
      reading,
      tags[0] ?? parent,
      'This HTML is nested too deeply, so it is left out with the text around it.',
    );
    return [];
  }
  const { tree, lost } = sanitised;
  for (const name of lost) {
    const at = tags.find(({ value }) => value.toLowerCase().includes(`<${name}`)) ?? parent;
    warn(
      reading,
      at,
      `The HTML element "${name}" is left out, because only text, links and pictures are kept.`,
    );
  }

  let position = tags[0]?.position;
  const read: Read = (node) => {
    if (node.type === 'text') {
      return node.value.split(SLOT).flatMap((piece, index) => {
        if (index % 2 === 0) return piece ? readMarkdown(piece, position?.start.line ?? 1, parse) : [];
        position = nodes[Number(piece) + 1]?.position ?? position;
        return nodes[Number(piece)] ?? [];
      });
    }
    if (node.type !== 'element') return [];
    const at = position;
    const made = readElement(node, read);
    for (const each of made.flatMap(nodesIn)) each.position ??= at;
    return made;
  };
  const made = tree.children.flatMap(read);
  // What holds blocks, such as a folded spoiler, keeps them even when it opens in the middle of a line.
  if (parent.type === 'paragraph' && made.some(isBlock)) return asBlocks(made);
  return /^(root|blockquote|listItem|footnoteDefinition)$/.test(parent.type) ? asBlocks(made) : asWords(made);
}
