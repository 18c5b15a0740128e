import { nearestMatch } from '@site/primitives/node';
import type { Paragraph, PhrasingContent } from 'mdast';
import type { Block, Inline } from '../../core/tree';
import { readInlines, splitLabel } from './inlines';
import { readShown } from './links';
import { warn, type Reading } from './reading';

const DATE = /^(\d{1,3}(?:,\d{3})+|\d{1,9})\s*(\p{L}[\p{L}.]{0,7})$/u;

/** `era` is absent when the code is not one of the world's. */
function readDate(label = '', { eras }: Reading): { year: number; code: string; era?: string } | undefined {
  const [, digits, code] = DATE.exec(label) ?? [];
  if (!digits || !code) return undefined;
  const era = nearestMatch(
    code,
    eras.map((each) => each.code),
    0,
  );
  return { year: Number(digits.replaceAll(',', '')), code, era };
}

function readEvent(run: Inline[], node: Paragraph, reading: Reading): Block | undefined {
  const { label, rest = [] } = splitLabel(run) ?? {};
  const date = readDate(label, reading);
  if (!date) return undefined;
  const { year, code, era } = date;
  if (era) return { type: 'event', id: reading.makeId(`${year} ${era}`), year, era, children: rest };
  const codes = reading.eras.map((each) => each.code);
  if (nearestMatch(code, codes, 1)) {
    warn(reading, node, `"${label}" is not on the timeline, because the eras are ${codes.join(', ')}.`);
  }
  return undefined;
}

/** The bold label at `index`, if it opens a new line of the source. */
function labelOpeningLine(siblings: PhrasingContent[], index: number, reading: Reading): string | undefined {
  const before = siblings[index - 1];
  if (before?.type !== 'break' && !(before?.type === 'text' && before.value.endsWith('\n'))) return undefined;
  const [bold, next] = siblings.slice(index, index + 2);
  if (bold?.type !== 'strong' || bold.children.some(({ type }) => type !== 'text')) return undefined;
  return splitLabel(readInlines(next?.type === 'text' ? [bold, next] : [bold], reading))?.label;
}

const isGap = (inline?: Inline): boolean =>
  typeof inline === 'string' ? !inline.trim() : inline?.type === 'break';

function trimmed(run: Inline[]): Inline[] {
  const isKept = (inline: Inline): boolean => !isGap(inline);
  return run.slice(Math.max(run.findIndex(isKept), 0), run.findLastIndex(isKept) + 1);
}

function isAloneOnLine(siblings: PhrasingContent[], index: number): boolean {
  const ends = (node: PhrasingContent | undefined, pattern: RegExp): boolean =>
    !node || node.type === 'break' || (node.type === 'text' && pattern.test(node.value));
  const isBlank = (node: PhrasingContent): boolean => node.type === 'text' && /^ *$/.test(node.value);
  const before = siblings.slice(Math.max(index - 2, 0), index).findLast((node) => !isBlank(node));
  const after = siblings.slice(index + 1, index + 3).find((node) => !isBlank(node));
  return ends(before, /\n\s*$/) && ends(after, /^\s*\n/);
}

/** The block that an embed or a picture is, unless it is part of a line, as an icon is. */
function readFigure(siblings: PhrasingContent[], index: number, reading: Reading): Block | undefined {
  const node = siblings[index];
  const isEmbed = node?.type === 'wikiLink' && node.isEmbed;
  if (!isEmbed && node?.type !== 'image' && node?.type !== 'imageReference') return undefined;
  const [shown] = readShown(node, reading);
  if (typeof shown !== 'object' || (shown.type !== 'picture' && shown.type !== 'embed')) return undefined;
  if (shown.type === 'embed') return shown;
  const isPlain = !isEmbed && !node.data?.isHtml && !shown.width && !shown.side;
  if (isPlain && !shown.caption) reading.emblems.add(shown);
  return isPlain || shown.side || isAloneOnLine(siblings, index) ? shown : undefined;
}

/** A paragraph, or a dated event. Each figure or dated line in it starts a block of its own. */
export function readParagraph(node: Paragraph, reading: Reading): Block[] {
  const blocks: Block[] = [];
  const centring = node.data?.isCentred && { isCentred: true };
  let words: PhrasingContent[] = [];

  function endText(): void {
    const children = trimmed(readInlines(words, reading));
    words = [];
    if (children.length === 0) return;
    blocks.push(readEvent(children, node, reading) ?? { type: 'paragraph', children, ...centring });
  }

  for (const [index, child] of node.children.entries()) {
    const figure = readFigure(node.children, index, reading);
    if (figure) {
      endText();
      blocks.push(figure);
    } else {
      // Markdown would run labelled lines together, which nobody who types them means.
      const label = labelOpeningLine(node.children, index, reading);
      if (label && words.at(-1)?.type === 'break') words.pop();
      if (readDate(label, reading)?.era) endText();
      else if (label) words.push({ type: 'break' });
      words.push(child);
    }
  }
  endText();
  return blocks;
}
