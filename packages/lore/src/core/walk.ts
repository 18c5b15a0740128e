import type { Block, Entry, Inline, LoreDocument, PictureNode, Spot } from './tree';

function blocksInside(block: Block): Block[] {
  if (block.type === 'callout' || block.type === 'embed') return block.blocks ?? [];
  if (block.type === 'footnotes') return block.notes.flatMap(({ blocks }) => blocks);
  return block.type === 'list' ? block.items.flat() : [];
}

/** Every block at every depth, in reading order. */
export function allBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...allBlocks(blocksInside(block))]);
}

/** The same without spoilers or private text. Whatever quotes an entry elsewhere must start from here. */
export function publicBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) =>
    block.type === 'callout' && ['spoiler', 'private'].includes(block.kind)
      ? []
      : [block, ...publicBlocks(blocksInside(block))],
  );
}

/** The runs of text that a block holds itself, not counting blocks inside it. */
export function runsOf(block: Block): Inline[][] {
  switch (block.type) {
    case 'paragraph':
    case 'subheading':
      return [block.children];
    case 'event':
      return [[`${block.year} ${block.era}: `, ...block.children]];
    case 'facts':
      return block.facts.map(({ label, value }) => [`${label}: `, ...value, '.']);
    case 'table':
      return [...block.head, ...block.rows.flat()];
    case 'callout':
      return [block.titleRun ?? [block.title]];
    case 'codeBlock':
    case 'part':
      return [[block.text]];
    case 'picture':
      return [[block.caption ?? '']];
    default:
      return [];
  }
}

export type LinkNode = Extract<Inline, { type: 'link' | 'wikiLink' }>;

function allInlines(run: Inline[]): Exclude<Inline, string>[] {
  return run.flatMap((inline) =>
    typeof inline === 'string' ? [] : [inline, ...('children' in inline ? allInlines(inline.children) : [])],
  );
}

/** All but the plain text of a flat list of blocks, such as `allBlocks` and `publicBlocks` give. */
export function inlinesIn(blocks: Block[]): Exclude<Inline, string>[] {
  return blocks.flatMap(runsOf).flatMap(allInlines);
}

/** The links in a flat list of blocks. An embed counts as a link to what it shows. */
export function linksIn(blocks: Block[]): LinkNode[] {
  const runs = blocks.flatMap((block) => (block.type === 'embed' ? [block.children] : runsOf(block)));
  return runs.flatMap(allInlines).filter((inline) => inline.type === 'link' || inline.type === 'wikiLink');
}

export function tagsIn(blocks: Block[]): string[] {
  return inlinesIn(blocks).flatMap((inline) => (inline.type === 'tag' ? [inline.name] : []));
}

export function blocksOf(document: LoreDocument): Block[] {
  return document.entries.flatMap(({ blocks }) => allBlocks(blocks));
}

/** Every picture that a document shows, emblems included. */
export function picturesOf(document: LoreDocument): PictureNode[] {
  const emblems = document.entries.flatMap(({ emblem }) => emblem ?? []);
  const blocks = blocksOf(document);
  return [...emblems, ...[...blocks, ...inlinesIn(blocks)].filter((node) => node.type === 'picture')];
}

/** The block that has an id such as `^toll`. It may be in a spoiler. */
export function findAnchor(
  document: LoreDocument,
  anchor: string,
): { entry: Entry; block: Block } | undefined {
  for (const entry of document.entries) {
    const block = allBlocks(entry.blocks).find((each) => each.anchor === anchor.toLowerCase());
    if (block) return { entry, block };
  }
  return undefined;
}

export function spotsOf(document: LoreDocument): Spot[] {
  return document.entries.map((entry) => ({ document, entry }));
}
