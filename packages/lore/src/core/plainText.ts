import type { Block, Entry, Inline, Spot } from './tree';
import { publicBlocks, runsOf } from './walk';

const SUMMARY_LENGTH = 240;

export function plainText(run: Inline[]): string {
  return run
    .map((inline) => {
      if (typeof inline === 'string') return inline;
      if (inline.type === 'break') return ' ';
      if (inline.type === 'tag') return `#${inline.name}`;
      if ('text' in inline) return inline.text;
      return 'children' in inline ? plainText(inline.children) : '';
    })
    .join('');
}

/** All that an entry says outside its spoilers. */
export function publicText(entry: Entry): string {
  return publicBlocks(entry.blocks).flatMap(runsOf).map(plainText).filter(Boolean).join(' ');
}

function shorten(text: string): string {
  if (text.length <= SUMMARY_LENGTH) return text;
  const start = text.slice(0, SUMMARY_LENGTH);
  const sentences = /^.{80,}([.!?]["”’]?(?= )|[。！？])/s.exec(start)?.[0];
  return sentences ?? `${start.replace(/[\s,;:]+\S*$|[\ud800-\udbff]$/, '')}…`;
}

/** Not a line of tags, nor a picture alone. */
function isProse(block: Block): block is Extract<Block, { type: 'paragraph' }> {
  if (block.type !== 'paragraph' || block.isByline) return false;
  return (
    plainText(block.children.filter((each) => typeof each === 'string' || each.type !== 'tag')).trim() !== ''
  );
}

/** A sentence or two that introduce an entry and give nothing away. */
export function summarise({ document, entry }: Spot): string {
  if (entry.depth === 1 && document.description) return document.description;
  const opening = entry.blocks
    .flatMap((block) => (block.type === 'embed' && block.blocks) || [block])
    .find(isProse);
  return shorten(opening ? plainText(opening.children) : publicText(entry));
}
