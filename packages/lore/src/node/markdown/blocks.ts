import type { Blockquote, List, ListItem, RootContent, Table, TableRow } from 'mdast';
import { plainText } from '../../core/plainText';
import type { Block, Fact, Footnote, Inline } from '../../core/tree';
import { linksIn } from '../../core/walk';
import { openCallout } from './callouts';
import { readInlines, splitLabel } from './inlines';
import { readParagraph } from './paragraphs';
import { readQuotedStatblock } from './quotedStatblock';
import { lineOf, warn, type Reading } from './reading';

/** Obsidian ticks a task that has any mark between its brackets. */
const TASK = /^\[([^\d\]])\](?: |$)/u;

function readFact([block, ...others]: Block[]): Fact[] {
  const isPlain = block?.type === 'paragraph' && !block.anchor && others.length === 0;
  const parts = isPlain ? splitLabel(block.children) : undefined;
  return parts ? [{ label: parts.label, value: parts.rest }] : [];
}

function readItem({ children, checked }: ListItem, reading: Reading): Block[] {
  const blocks = readBlocks(children, reading);
  const [first] = blocks;
  if (first?.type !== 'paragraph') return blocks;
  const [start] = first.children;
  const [written, mark] = (typeof start === 'string' && TASK.exec(start)) || [];
  if (written) first.children[0] = String(start).slice(written.length);
  if (written || typeof checked === 'boolean')
    first.children.unshift({ type: 'task', isDone: checked ?? mark !== ' ' });
  return blocks;
}

function readList(node: List, reading: Reading): Block[] {
  const items = node.children.map((item) => readItem(item, reading));
  if (node.ordered) return [{ type: 'list', start: node.start ?? 1, items }];
  const filled = items.filter((item) => item.length > 0);
  if (filled.every(([first]) => first?.type === 'event')) return filled.flat();
  const facts = filled.flatMap(readFact);
  return [facts.length === filled.length ? { type: 'facts', facts } : { type: 'list', items: filled }];
}

function readTable(node: Table, reading: Reading): Block {
  const align = (node.align ?? []).map((side) => side ?? 'left');
  function readRow(row: TableRow): Inline[][] {
    if (row.children.slice(align.length).some((cell) => cell.children.length > 0)) {
      const counts = `${row.children.length} cells, but the table has ${align.length} columns`;
      warn(reading, row, `This row has ${counts}, so the rest are left out.`);
    }
    return align.map((_, column) => readInlines(row.children[column]?.children ?? [], reading));
  }
  const [head = [], ...rows] = node.children.map(readRow);
  return { type: 'table', align, head, rows };
}

export function byline(inlines: Inline[]): Block {
  return { type: 'paragraph', children: inlines.flatMap((inline) => [' ', inline]).slice(1), isByline: true };
}

/** Lists the footnotes that have been referred to since they were last listed. */
export function readDueFootnotes(reading: Reading): Block[] {
  const notes: Footnote[] = [];
  for (let due; (due = reading.dueFootnotes.shift());) {
    notes.push({ id: due.id, number: due.number, blocks: readBlocks(due.nodes, reading) });
  }
  return notes.length > 0 ? [{ type: 'footnotes', notes }] : [];
}

function readCallout(node: Blockquote, outer: Reading): Block[] {
  const { style, title, defaultTitle, body } = openCallout(node);
  if (style.kind === 'private' && !outer.showsPrivate) {
    warn(outer, node, 'This callout may be private, so it is left out.');
    return [];
  }
  const isHidden = style.kind === 'spoiler' || style.kind === 'private';
  const reading = isHidden ? { ...outer, isInSpoiler: true, dueFootnotes: [] } : outer;
  const titleRun = readInlines(title, reading);
  const blocks = [...readBlocks(body, reading), ...(isHidden ? readDueFootnotes(reading) : [])];
  const words = plainText(titleRun).trim();
  const creature = style.kind === 'quote' && !words && readQuotedStatblock(blocks);
  if (creature) return [creature];
  // A title that folds is a button, which can hold no link.
  const isButton = style.fold || style.kind === 'spoiler';
  const isStyled = !isButton && titleRun.some((inline) => typeof inline !== 'string');
  const links = isButton ? linksIn([{ type: 'subheading', children: titleRun }]) : [];
  if (links.length > 0) blocks.unshift(byline(links));
  if (!words && !isStyled && blocks.length === 0) return [];
  return [{ type: 'callout', ...style, title: words || defaultTitle, ...(isStyled && { titleRun }), blocks }];
}

function readBlock(node: RootContent, reading: Reading): Block[] {
  switch (node.type) {
    case 'paragraph':
      return readParagraph(node, reading);
    case 'heading': {
      const children = readInlines(node.children, reading);
      return children.length > 0
        ? [{ type: 'subheading', children, ...(node.data?.isCentred && { isCentred: true }) }]
        : [];
    }
    case 'blockquote':
      return readCallout(node, reading);
    case 'list':
      return readList(node, reading);
    case 'table':
      return [readTable(node, reading)];
    case 'code':
      return [
        {
          type: 'codeBlock',
          text: node.value,
          ...(node.lang && { language: node.lang.toLowerCase() }),
          line: lineOf(node),
        },
      ];
    case 'thematicBreak':
      return [{ type: 'rule' }];
    default:
      return [];
  }
}

export function readBlocks(nodes: RootContent[], reading: Reading): Block[] {
  return nodes.flatMap((node) => {
    const blocks = readBlock(node, reading);
    const named = blocks.find(({ type }) => type === 'paragraph') ?? blocks[0];
    if (named && node.data?.anchor) named.anchor = node.data.anchor;
    return blocks;
  });
}
