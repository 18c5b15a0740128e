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

function readEvent(run: Inline[], node: Paragraph, reading: Reading): Block | undefined {
  const { label = '', rest = [] } = splitLabel(run) ?? {};
  const [, digits, code] = DATE.exec(label) ?? [];
  if (!digits || !code) return undefined;
  const codes = reading.eras.map((era) => era.code);
  const era = nearestMatch(code, codes, 0);
  if (era) {
    const year = Number(digits.replaceAll(',', ''));
    return { type: 'event', id: reading.makeId(`${year} ${era}`), year, era, children: rest };
  }
  if (nearestMatch(code, codes, 1)) {
    warn(reading, node, `"${label}" is not on the timeline, because the eras are ${codes.join(', ')}.`);
  }
  return undefined;
}

/** A paragraph, or a dated event. Each picture in it becomes a block of its own. */
export function readParagraph(node: Paragraph, reading: Reading): Block[] {
  const blocks: Block[] = [];
  let words: PhrasingContent[] = [];

  function endText(): void {
    const children = readInlines(words, reading);
    words = [];
    if (!plainText(children).trim()) return;
    blocks.push(readEvent(children, node, reading) ?? { type: 'paragraph', children });
  }

  for (const child of node.children) {
    if (child.type === 'image' || child.type === 'imageReference') {
      endText();
      blocks.push(...readPicture(child, reading));
    } else {
      words.push(child);
    }
  }
  endText();
  return blocks;
}
