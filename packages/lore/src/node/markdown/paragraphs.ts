import { posix } from 'node:path';
import { nearestMatch } from '@site/primitives/node';
import type { Image, ImageReference, Paragraph, PhrasingContent } from 'mdast';
import { plainText } from '../../core/plainText';
import type { Block, Inline } from '../../core/tree';
import { readInlines, splitLabel } from './inlines';
import { decodeAddress, fail, lineOf, warn, type Reading } from './reading';

const DATE = /^(\d{1,3}(?:,\d{3})+|\d{1,9})\s*(\p{L}[\p{L}.]{0,7})$/u;

function readPicture(node: Image | ImageReference, reading: Reading): Block[] {
  const { url = '', title } = (node.type === 'image' ? node : reading.definitions.get(node.identifier)) ?? {};
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url)) {
    fail(
      reading,
      node,
      'Pictures cannot come from another site. Save this one beside the file, and name it.',
    );
    return [];
  }
  const address = decodeAddress(url).replaceAll('\\', '/');
  const path = posix.join(address.startsWith('/') ? '.' : posix.dirname(reading.path), address);
  return [{ type: 'picture', path, alt: node.alt ?? '', caption: title ?? undefined, line: lineOf(node) }];
}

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
  // These words are read again, and their problems are reported then.
  return splitLabel(readInlines(siblings.slice(index, index + 2), { ...reading, problems: [] }))?.label;
}

/** A paragraph, or a dated event. Each picture or dated line in it starts a block of its own. */
export function readParagraph(node: Paragraph, reading: Reading): Block[] {
  const blocks: Block[] = [];
  let words: PhrasingContent[] = [];

  function endText(): void {
    const children = readInlines(words, reading);
    words = [];
    if (!plainText(children).trim()) return;
    blocks.push(readEvent(children, node, reading) ?? { type: 'paragraph', children });
  }

  for (const [index, child] of node.children.entries()) {
    if (child.type === 'image' || child.type === 'imageReference') {
      endText();
      blocks.push(...readPicture(child, reading));
    } else {
      // Markdown would run labelled lines together, which nobody who types them means.
      const label = labelOpeningLine(node.children, index, reading);
      if (label && words.at(-1)?.type === 'break') words.pop();
      if (readDate(label, reading)?.era) endText();
      else if (label && words.some((word) => word.type !== 'text' || word.value.trim()))
        words.push({ type: 'break' });
      words.push(child);
    }
  }
  endText();
  return blocks;
}
