import type { Problem } from '@site/primitives/core';
import { plainText } from '../../core/plainText';
import { slugify } from '../../core/slug';
import type { Block, EmbedNode, Footnote, Inline, LoreDocument, Spot } from '../../core/tree';
import { allBlocks, blocksOf, findAnchor, inlinesIn, publicBlocks } from '../../core/walk';

const MAX_DEPTH = 8;
/** Of all that one page embeds, as JSON. A few notes that each embed the next many times would fill any disk. */
const MAX_SIZE = 2_000_000;
/** What an embed costs even if it is tiny. */
const MIN_SIZE = 2000;

/** A block, or the item that it opens. One from a spoiler is still in a spoiler. */
function blockAt(document: LoreDocument, anchor: string): Block[] | undefined {
  const found = findAnchor(document, anchor);
  if (!found) return undefined;
  const { entry, block } = found;
  const all = allBlocks(entry.blocks);
  const item = all
    .flatMap((each) => (each.type === 'list' ? each.items : []))
    .find(([first]) => first === block);
  const blocks: Block[] = item ? [{ type: 'list', items: [item] }] : [block];
  const covers = all.flatMap((each) =>
    each.type === 'callout' && allBlocks(each.blocks).includes(block) ? [each.kind] : [],
  );
  const kind = (['private', 'spoiler'] as const).find((each) => covers.includes(each));
  return kind ? [{ type: 'callout', kind, title: '', blocks }] : blocks;
}

/** An entry and those under it, or the part of one that a lesser heading opens. */
function sectionAt({ document, entry }: Spot, heading = entry.title): Block[] | undefined {
  const isNamed = (title: string): boolean => slugify(title) === slugify(heading);
  if (![entry.title, entry.id, ...entry.aliases].some(isNamed)) {
    const start = entry.blocks.findIndex(
      (block) => block.type === 'subheading' && isNamed(plainText(block.children)),
    );
    const end = entry.blocks.findIndex((block, index) => index > start && block.type === 'subheading');
    const own = entry.blocks.slice(start + 1, end < 0 ? undefined : end);
    return start < 0 ? undefined : own.filter(({ type }) => type !== 'footnotes');
  }
  const later = document.entries.slice(document.entries.indexOf(entry) + 1);
  const end = later.findIndex(
    (each) => entry.depth > 1 && (each.isOuter || (!entry.isOuter && each.depth <= entry.depth)),
  );
  const inner = later.slice(0, end < 0 ? undefined : end);
  return [
    ...entry.blocks,
    ...inner.flatMap(({ title, blocks }): Block[] => [{ type: 'subheading', children: [title] }, ...blocks]),
  ];
}

/** Adds the footnotes that the blocks refer to in the open, and that are listed elsewhere in their note. */
function withFootnotes(blocks: Block[], document: LoreDocument): Block[] {
  const notesIn = (flat: Block[]): Footnote[] =>
    flat.flatMap((block) => (block.type === 'footnotes' ? block.notes : []));
  const wanted = new Set(
    inlinesIn(publicBlocks(blocks)).map((inline) => inline.type === 'footnoteMark' && inline.id),
  );
  if (wanted.size === 0) return blocks;
  const listed = notesIn(allBlocks(blocks));
  const all = notesIn(document.entries.flatMap((entry) => publicBlocks(entry.blocks)));
  const notes = all.filter((note) => wanted.has(note.id) && !listed.includes(note));
  return notes.length > 0 ? [...blocks, { type: 'footnotes', notes }] : blocks;
}

function blocksAt(spot: Spot, target: string): Block[] | undefined {
  const last = target.split('#').slice(1).at(-1)?.trim() || undefined;
  const blocks = last?.startsWith('^') ? blockAt(spot.document, last) : sectionAt(spot, last);
  return blocks && withFootnotes(blocks, spot.document);
}

/** As JSON, without what the embeds among them have been filled with. */
function serialise(blocks: Block[]): string {
  return JSON.stringify(blocks, (_, value) =>
    value?.type === 'embed' ? { ...value, blocks: undefined } : value,
  );
}

/** A copy for another page: its links know where they were written, and its ids clash with none there. */
function copyOf(json: string, from: string, prefix: string): Block[] {
  return JSON.parse(json, (key, value: unknown) => {
    if (key === 'anchor') return undefined;
    if (key === 'id') return prefix + String(value);
    const node = value as Block | Inline | null;
    if (typeof node !== 'object' || !node) return node;
    if ('line' in node) return { from, ...node };
    // It is on the timeline already.
    if (node.type !== 'event') return node;
    return {
      type: 'paragraph',
      children: [{ type: 'strong', children: [`${node.year} ${node.era}:`] }, ' ', ...node.children],
    };
  });
}

const embedsIn = (blocks: Block[]): EmbedNode[] => blocks.filter((block) => block.type === 'embed');

/**
 * Fills each embed with what it names. One that `find` does not know is left unfilled. One that leads round in
 * a circle, or past a limit, is left as a link.
 */
export function expandEmbeds(
  documents: LoreDocument[],
  find: (target: string, from: LoreDocument) => Spot | undefined,
): (Problem & { path: string })[] {
  return documents.flatMap((document) => {
    const problems = new Map<string, Problem & { path: string }>();
    let [size, count] = [0, 0];

    function fill(embed: EmbedNode, from: LoreDocument, trail: string[], line: number): void {
      const spot = find(embed.target, from);
      if (!spot) return;
      embed.blocks = [];
      function refuse(cause: string): void {
        const message = `An embed ${cause}, so it is shown as a link.`;
        problems.set(`${line} ${cause}`, { path: document.path, line, message, severity: 'warning' });
      }
      if (trail.length >= MAX_DEPTH) return refuse(`lies more than ${MAX_DEPTH} embeds deep`);
      if (size > MAX_SIZE) return refuse('would make this page too large');

      const json = serialise(blocksAt(spot, embed.target) ?? []);
      size += Math.max(json.length, MIN_SIZE);
      const blocks = copyOf(json, spot.document.path, `embed.${++count}.`);
      const inner = embedsIn(allBlocks(blocks));
      const keyOf = (each: EmbedNode, { path }: LoreDocument): string =>
        `${path}:${each.line}:${each.target}`;
      const passed = [...trail, keyOf(embed, from)];
      if (inner.some((each) => passed.includes(keyOf(each, spot.document))))
        return refuse('leads round in a circle');
      embed.blocks = blocks;
      for (const each of inner) fill(each, spot.document, passed, line);
    }

    for (const embed of embedsIn(blocksOf(document)))
      if (!embed.blocks && !embed.from) fill(embed, document, [], embed.line);
    return [...problems.values()];
  });
}
