import { splitAtSymbols } from '../../core/mana/manaCost';
import type { TextRun } from '../../core/precon/rulesText';
import type { CardFonts, Typeface } from './typeface';

/** Lengths are in ems. */
const LINE_HEIGHT = 1.1;
const PARAGRAPH_GAP = 0.3;
const FLAVOUR_GAP = 0.75;
const SYMBOL_WIDTH = 0.92;
const WORD_SPACE = 0.22;
const SHRINK = 0.98;

type Piece = { width: number } & ({ text: string; face: Typeface } | { symbol: string });

export interface Paragraph {
  runs: TextRun[];
  /** A rule is drawn above it. */
  startsFlavour?: boolean;
}

/** Text in its places. All but `size` is in ems, from the top left. */
export interface TextBlock {
  size: number;
  width: number;
  height: number;
  pieces: (Piece & { x: number; baseline: number })[];
  ruleAt?: number;
}

export function curlQuotes(text: string): string {
  return text
    .replace(/(?<=^|[\s(—])"(?=\S|$)/g, '“')
    .replace(/(?<=^|[\s(—“])'(?=\S)/g, '‘')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}

/** A word is what may not be broken, such as `{T}:` with its colon. */
function wordsOf({ runs }: Paragraph, fonts: CardFonts): Piece[][] {
  const words: Piece[][] = [[]];
  for (const run of runs) {
    const face = run.isItalic ? fonts.italic : fonts.regular;
    splitAtSymbols(curlQuotes(run.text)).forEach((part, place) => {
      if (place % 2 === 1) return words.at(-1)?.push({ symbol: part, width: SYMBOL_WIDTH });
      part.split(/[^\S\u00a0]+/).forEach((text, index) => {
        if (index > 0) words.push([]);
        if (text) words.at(-1)?.push({ text, face, width: face.shape(text).width });
      });
    });
  }
  return words.filter((word) => word.length > 0);
}

/** Wraps paragraphs at the largest size, up to `largest`, at which they fit the box. */
export function typeset(
  paragraphs: Paragraph[],
  fonts: CardFonts,
  box: { width: number; height: number },
  largest: number,
): TextBlock {
  const measured = paragraphs.map((paragraph) => ({ ...paragraph, words: wordsOf(paragraph, fonts) }));

  function wrap(size: number): TextBlock {
    const block: TextBlock = { size, width: 0, height: 0, pieces: [] };
    for (const { words, startsFlavour } of measured) {
      if (block.height > 0) {
        if (startsFlavour) block.ruleAt = block.height + FLAVOUR_GAP / 2;
        block.height += startsFlavour ? FLAVOUR_GAP : PARAGRAPH_GAP;
      }
      let x = Infinity;
      for (const word of words) {
        if (x + word.reduce((total, { width }) => total + width, 0) > box.width / size) {
          x = 0;
          block.height += LINE_HEIGHT;
        }
        for (const piece of word) {
          block.pieces.push({ ...piece, x, baseline: block.height - LINE_HEIGHT / 4 });
          x += piece.width;
        }
        block.width = Math.max(block.width, x);
        x += WORD_SPACE;
      }
    }
    return block;
  }

  let block = wrap(largest);
  while (block.width * block.size > box.width || block.height * block.size > box.height) {
    block = wrap(block.size * SHRINK);
  }
  return block;
}
