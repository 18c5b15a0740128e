import { posix } from 'node:path';
import { decodeText, titleFromName, type Problem } from '@site/primitives/core';
import type { Definition, Heading, Nodes, RootContent } from 'mdast';
import { plainText } from '../../core/plainText';
import { createIdMaker } from '../../core/slug';
import type { Entry, Era, LoreDocument } from '../../core/tree';
import { readBlocks } from './blocks';
import { splitFrontMatter } from './frontMatter';
import { readInlines } from './inlines';
import { fail, type Reading } from './reading';
import { parseSyntax } from './syntax';

const ENTRY_DEPTHS = [undefined, 2, 2, 3, 4] as const;

function definitionsIn(node: Nodes): Definition[] {
  if (node.type === 'definition') return [node];
  return 'children' in node ? node.children.flatMap(definitionsIn) : [];
}

function titleOf(heading: Heading, reading: Reading): string {
  const title = plainText(readInlines(heading.children, reading)).trim();
  if (!title) fail(reading, heading, 'This heading has no text.');
  return title;
}

/** Moves a leading picture to the emblem, and takes aliases from the fact box. */
function finishEntry(entry: Entry): void {
  const [first] = entry.blocks;
  if (entry.depth > 1 && first?.type === 'picture' && !first.caption) {
    entry.emblem = first;
    entry.blocks.shift();
  }
  const facts = entry.blocks[0]?.type === 'facts' ? entry.blocks[0].facts : [];
  const aliases = facts
    .filter(({ label }) => /^also\s(called|known\sas)$/i.test(label))
    .flatMap(({ value }) => plainText(value).split(/[,;]/));
  entry.aliases.push(...aliases.map((alias) => alias.trim()).filter(Boolean));
}

function readEntries(nodes: RootContent[], opening: Entry, reading: Reading): LoreDocument['entries'] {
  const entries: LoreDocument['entries'] = [opening];
  let current = opening;
  for (const node of nodes) {
    const depth = node.type === 'heading' ? ENTRY_DEPTHS.at(node.depth) : undefined;
    if (node.type === 'heading' && depth) {
      const title = titleOf(node, reading);
      current = { id: reading.makeId(title), depth, title, aliases: [], blocks: [] };
      entries.push(current);
    } else {
      current.blocks.push(...readBlocks([node], reading));
    }
  }
  entries.forEach(finishEntry);
  return entries;
}

export interface DocumentOptions {
  /** The file's path in the content folder, which its pictures are relative to. */
  path: string;
  /** The eras that dated events may use. @default [] */
  eras?: Era[];
  /** Ids that the page around the text uses, which headings must not take. @default [] */
  reservedIds?: string[];
}

/** Reads a lore page or a chapter. There is always a value, so that one mistake hides no others. */
export function parseDocument(
  input: string | Uint8Array,
  { path, eras = [], reservedIds = [] }: DocumentOptions,
): { value: LoreDocument; problems: Problem[] } {
  const { fields, markdown, problems } = splitFrontMatter(decodeText(input));
  const root = parseSyntax(markdown);
  const definitions = new Map(definitionsIn(root).map((node) => [node.identifier, node]));
  const reading: Reading = { path, eras, definitions, makeId: createIdMaker(reservedIds), problems };

  const { name } = posix.parse(path);
  const [first, ...afterFirst] = root.children;
  const heading = first?.type === 'heading' && first.depth === 1 ? titleOf(first, reading) : undefined;
  const title = fields.title ?? (heading || titleFromName(name));
  const aliases = [...(fields.aliases ?? []), ...(heading && heading !== title ? [heading] : [])];
  const opening: Entry = { id: '', depth: 1, title, aliases, blocks: [] };

  const value: LoreDocument = {
    path,
    name,
    title,
    label: fields.label ?? title,
    description: fields.description ?? undefined,
    order: fields.order ?? undefined,
    entries: readEntries(heading === undefined ? root.children : afterFirst, opening, reading),
  };
  return { value, problems };
}
