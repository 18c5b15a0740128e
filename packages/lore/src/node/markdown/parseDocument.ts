import { posix } from 'node:path';
import { decodeText, titleFromName, type Problem } from '@site/primitives/core';
import { separatePrivate, type HiddenText } from '@site/primitives/markdown';
import type { Heading, RootContent } from 'mdast';
import { plainText } from '../../core/plainText';
import { createIdMaker } from '../../core/slug';
import type { Entry, Era, Inline, LoreDocument } from '../../core/tree';
import { inlinesIn, publicBlocks, tagsIn } from '../../core/walk';
import { isPrivateField } from '../facts/fieldNames';
import { byline, readBlocks, readDueFootnotes } from './blocks';
import { splitFrontMatter, type Property } from './frontMatter';
import { readInlines, readRun } from './inlines';
import { labelFields } from './plugins';
import { lineOf, warn, type Reading } from './reading';
import { parseSyntax } from './syntax';

const ENTRY_DEPTHS = [undefined, 2, 2, 3, 4] as const;
const EXTRAS = ['wikiLink', 'link', 'picture', 'footnoteMark', 'tag'];

/** A title is plain text, so the links, pictures and footnotes of its heading go on a line under it. */
function readHeading(heading: Heading, reading: Reading): Pick<Entry, 'title' | 'blocks'> {
  const run = readInlines(heading.children, reading);
  const words = run.filter((inline) => typeof inline === 'string' || inline.type !== 'tag');
  const extras = inlinesIn([{ type: 'subheading', children: run }]).filter(({ type }) =>
    EXTRAS.includes(type),
  );
  return {
    title: (plainText(words).trim() || plainText(run)).replace(/ +/g, ' ').trim(),
    blocks: extras.length > 0 ? [byline(extras)] : [],
  };
}

/** Moves a leading picture to the emblem, and takes aliases from the fact box. */
function finishEntry(entry: Entry, reading: Reading): void {
  entry.blocks.push(...readDueFootnotes(reading));
  const [first] = entry.blocks;
  if (entry.depth > 1 && first?.type === 'picture' && reading.emblems.has(first) && !first.anchor) {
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
    if (node.type !== 'heading' || !depth) {
      current.blocks.push(...readBlocks([node], reading));
      continue;
    }
    finishEntry(current, reading);
    const heading = readHeading(node, reading);
    if (heading.title) {
      const id = reading.makeId(heading.title);
      current = { id, depth, ...(node.depth === 1 && { isOuter: true }), ...heading, aliases: [] };
      entries.push(current);
    } else if (heading.blocks.length > 0) current.blocks.push(...heading.blocks);
    else warn(reading, node, 'This heading has no text, so it is left out.');
  }
  finishEntry(current, reading);
  return entries;
}

/** `tags: [a, b]`, `tags: a, b` or `tags: "#a #b"` */
function tagsOf(field: unknown): string[] {
  return [field].flat().flatMap((each) => (typeof each === 'string' && each.match(/[^\s,#]+/g)) || []);
}

/** Puts each piece of private text in a callout of its own, after the block that it was in. */
function withPrivate(nodes: RootContent[], hidden: HiddenText[], reading: Reading): RootContent[] {
  const callouts = hidden.flatMap(
    ({ line, text }) =>
      parseSyntax(`[!private]\n\n${text}`.replace(/^/gm, '> '), { ...reading, problems: [] }, line) ?? [],
  );
  return [...nodes, ...callouts].sort((a, b) => lineOf(a) - lineOf(b));
}

export interface DocumentOptions {
  /** The file's path in the content folder, which its pictures are relative to. */
  path: string;
  /** The eras that dated events may use. @default [] */
  eras?: Era[];
  /** Ids that the page around the text uses, which headings must not take. @default [] */
  reservedIds?: string[];
  /** Keep private text, in callouts of the kind `private`. @default false */
  showsPrivate?: boolean;
  /** Whether a line end inside a paragraph is a break. @default 'join' where the text looks wrapped */
  lineBreaks?: 'keep' | 'join';
}

function startReading({
  reservedIds = [],
  eras = [],
  showsPrivate = false,
  path,
  lineBreaks,
}: DocumentOptions): Reading {
  return {
    ...{ path, eras, showsPrivate, lineBreaks, makeId: createIdMaker(reservedIds), fields: {}, problems: [] },
    ...{ definitions: new Map(), footnoteDefinitions: new Map(), emblems: new Set() },
    ...{ footnotes: new Map(), footnoteCount: { value: 0 }, dueFootnotes: [], isInSpoiler: false },
  };
}

/** One line of Markdown that stands outside a note's text, such as the value of a field. */
export function parseRun(markdown: string, line: number): Inline[] {
  const run = readRun(separatePrivate(markdown).text, line, startReading({ path: '' }));
  return run.filter((inline) => typeof inline === 'string' || inline.type !== 'footnoteMark');
}

/**
 * Reads a lore page or a chapter. There is always a value, so that one mistake hides no others. A file that
 * `isRefused` is past a limit of size or depth, and its value is empty.
 */
export function parseDocument(
  input: string | Uint8Array,
  options: DocumentOptions,
): { value: LoreDocument; problems: Problem[]; properties: Property[]; isRefused: boolean } {
  const { path } = options;
  const { text, hidden, ...separated } = separatePrivate(decodeText(input));
  const { fields, properties, markdown, problems } = splitFrontMatter(text);
  const open = properties
    .filter(({ name }) => !isPrivateField(name))
    .map(({ name, value }) => [name, value] as const);
  const reading = {
    ...startReading(options),
    fields: { ...fields, ...Object.fromEntries(open) },
    problems: [...separated.problems, ...problems],
  };
  const labelled = labelFields(markdown, (line, key, value) => {
    hidden.push({ line, text: `**${key}:** ${value}` });
    warn(reading, line, `The field "${key}" may be private, so it is left out.`);
  });
  const nodes = parseSyntax(labelled, reading);

  const { name } = posix.parse(path);
  const [first] = nodes ?? [];
  const heading = first?.type === 'heading' && first.depth === 1 ? readHeading(first, reading) : undefined;
  const title = fields.title ?? (heading?.title || titleFromName(name));
  const aliases = [
    ...(fields.aliases ?? []),
    ...(heading?.title && heading.title !== title ? [heading.title] : []),
  ];
  const opening: Entry = { id: '', depth: 1, title, aliases, blocks: heading?.blocks ?? [] };
  const body = nodes?.slice(heading ? 1 : 0) ?? [];
  const entries = readEntries(
    reading.showsPrivate ? withPrivate(body, hidden, reading) : body,
    opening,
    reading,
  );
  const tags = [...tagsOf(fields.tags), ...tagsIn(entries.flatMap(({ blocks }) => publicBlocks(blocks)))];

  const value: LoreDocument = {
    path,
    name,
    title,
    label: fields.label ?? title,
    description: fields.description?.replace(/!?\[\[.+?\]\]/g, (link) => plainText(parseRun(link, 1))),
    order: fields.order ?? undefined,
    tags: [...new Map(tags.map((tag) => [tag.toLowerCase(), tag])).values()],
    entries,
  };
  return { value, problems: reading.problems, properties, isRefused: separated.isRefused || !nodes };
}
