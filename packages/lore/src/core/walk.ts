import type { Block, Inline, LoreDocument, PictureNode, Spot } from './tree';

function blocksInside(block: Block): Block[] {
  if (block.type === 'callout') return block.blocks;
  return block.type === 'list' ? block.items.flat() : [];
}

/** Every block at every depth, in reading order. */
function allBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => [block, ...allBlocks(blocksInside(block))]);
}

/** The same without spoilers. Whatever quotes an entry elsewhere must start from here. */
export function publicBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) =>
    block.type === 'callout' && block.kind === 'spoiler' ? [] : [block, ...publicBlocks(blocksInside(block))],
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
      return [[block.title]];
    case 'codeBlock':
      return [[block.text]];
    case 'picture':
      return [[block.caption ?? '']];
    default:
      return [];
  }
}

export type LinkNode = Extract<Inline, { type: 'link' | 'wikiLink' }>;

function linksInRun(run: Inline[]): LinkNode[] {
  return run.flatMap((inline) => {
    if (typeof inline === 'string' || !('children' in inline)) return [];
    return inline.type === 'link' || inline.type === 'wikiLink' ? [inline] : linksInRun(inline.children);
  });
}

/** The links in a flat list of blocks, such as `allBlocks` and `publicBlocks` give. */
export function linksIn(blocks: Block[]): LinkNode[] {
  return blocks.flatMap(runsOf).flatMap(linksInRun);
}

export function blocksOf(document: LoreDocument): Block[] {
  return document.entries.flatMap(({ blocks }) => allBlocks(blocks));
}

/** Every picture that a document shows, emblems included. */
export function picturesOf(document: LoreDocument): PictureNode[] {
  const emblems = document.entries.flatMap(({ emblem }) => emblem ?? []);
  return [...emblems, ...blocksOf(document).filter((block) => block.type === 'picture')];
}

export function spotsOf(document: LoreDocument): Spot[] {
  return document.entries.map((entry) => ({ document, entry }));
}
