import type { List, RootContent, Table, TableRow } from 'mdast';
import type { Block, Fact, Inline } from '../../core/tree';
import { openCallout } from './callouts';
import { readHtml, readInlines, splitLabel } from './inlines';
import { readParagraph } from './paragraphs';
import { fail, warn, type Reading } from './reading';

function readFact([block, ...others]: Block[]): Fact[] {
  const parts = block?.type === 'paragraph' && others.length === 0 ? splitLabel(block.children) : undefined;
  return parts ? [{ label: parts.label, value: parts.rest }] : [];
}

function readList(node: List, reading: Reading): Block[] {
  const items = node.children.map(({ children, checked }) => {
    const blocks = readBlocks(children, reading);
    const [first] = blocks;
    if (typeof checked === 'boolean' && first?.type === 'paragraph')
      first.children.unshift(checked ? '☑ ' : '☐ ');
    return blocks;
  });
  if (node.ordered) return [{ type: 'list', start: node.start ?? 1, items }];
  if (items.every(([first]) => first?.type === 'event')) return items.flat();
  const facts = items.flatMap(readFact);
  return [facts.length === items.length ? { type: 'facts', facts } : { type: 'list', items }];
}

function readTable(node: Table, reading: Reading): Block {
  const align = (node.align ?? []).map((side) => side ?? 'left');
  function readRow(row: TableRow): Inline[][] {
    if (row.children.length > align.length) {
      fail(
        reading,
        row,
        `This row has ${row.children.length} cells, but the table has ${align.length} columns.`,
      );
    }
    return align.map((_, column) => readInlines(row.children[column]?.children ?? [], reading));
  }
  const [head = [], ...rows] = node.children.map(readRow);
  return { type: 'table', align, head, rows };
}

function readBlock(node: RootContent, reading: Reading): Block[] {
  switch (node.type) {
    case 'paragraph':
      if (node.children.some((child) => child.type === 'text' && /^\[!spoiler\]/im.test(child.value))) {
        fail(
          reading,
          node,
          'A spoiler starts a block quote of its own: put an empty line, then "> [!spoiler]".',
        );
      }
      return readParagraph(node, reading);
    case 'heading':
      return [{ type: 'subheading', children: readInlines(node.children, reading) }];
    case 'blockquote': {
      const { kind, title, body } = openCallout(node, reading);
      return [{ type: 'callout', kind, title, blocks: readBlocks(body, reading) }];
    }
    case 'list':
      return readList(node, reading);
    case 'table':
      return [readTable(node, reading)];
    case 'code':
      return [{ type: 'codeBlock', text: node.value }];
    case 'thematicBreak':
      return [{ type: 'rule' }];
    case 'html': {
      const children = readHtml(node, reading);
      return children.length > 0 ? [{ type: 'paragraph', children }] : [];
    }
    case 'footnoteDefinition':
      warn(reading, node, 'A footnote is shown as a note, where it is written.');
      return [
        {
          type: 'callout',
          kind: 'note',
          title: `[${node.label}]`,
          blocks: readBlocks(node.children, reading),
        },
      ];
    default:
      return [];
  }
}

export function readBlocks(nodes: RootContent[], reading: Reading): Block[] {
  return nodes.flatMap((node) => readBlock(node, reading));
}
